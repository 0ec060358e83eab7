-- engine: pg_trickle
-- origin: grown
-- transitions: first_match to_null | several_tables | first_match several_tables | last_match
-- setup
SET pg_trickle.cdc_trigger_mode = 'row';
SET pg_trickle.template_cache = 'off';
SET pg_trickle.planner_aggressive = 'off';
CREATE TABLE stock (id int PRIMARY KEY, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, z int, rent numeric(9, 2));
INSERT INTO stock VALUES (1, 0, 'ab'), (2, 2, 'a'), (6, NULL, 'ab'), (3, 0, 'B');
INSERT INTO sites VALUES (2, 2, 0, 3.25), (3, 2, 2, 3.25), (4, 2, 0, 10.00), (1, 1, 0, 1.00), (7, NULL, 1, 3.25);
-- view v1 DIFFERENTIAL
SELECT r1.id, r1.s FROM stock AS r1 WHERE r1.x IN (SELECT r2.z FROM sites AS r2 WHERE r2.rent > 2.25);
-- step
UPDATE sites SET rent = NULL WHERE sid = 4;
INSERT INTO stock SELECT g % 1000000, g % 17, NULL FROM generate_series(1000, 1199) AS numbers(g);
-- step
INSERT INTO stock VALUES (11, 2, 'b');
INSERT INTO sites VALUES (6, 1, 2, 3.25);
UPDATE stock SET x = 0 WHERE id = 1129;
MERGE INTO stock USING (VALUES (CAST(1196 AS int), CAST(0 AS int), CAST(NULL AS text)), (57, 0, 'a')) AS new_rows(id, x, s) ON stock.id = new_rows.id WHEN MATCHED THEN UPDATE SET x = new_rows.x WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.x, new_rows.s);
-- step
INSERT INTO sites VALUES (5, NULL, 3, 3.25);
INSERT INTO stock VALUES (102, 3, 'a');
INSERT INTO stock VALUES (75, 0, 'b');
INSERT INTO sites VALUES (11, 1, 0, 10.00);
INSERT INTO stock VALUES (145, 2, 'b');
INSERT INTO sites VALUES (9, 3, 2, 3.25);
-- step
DELETE FROM sites WHERE sid = 5;
