-- engine: pg_trickle
-- origin: grown
-- transitions: from_null several_tables |  |  | truncate |  |
-- mode: DIFFERENTIAL
-- setup
SET pg_trickle.auto_index = 'off';
SET pg_trickle.delta_enable_nestloop = 'off';
SET pg_trickle.template_cache = 'off';
SET pg_trickle.cleanup_use_truncate = 'off';
SET pg_trickle.planner_aggressive = 'off';
CREATE TABLE stock (id int PRIMARY KEY, s text, f float8);
CREATE TABLE sites (sid int PRIMARY KEY, y int);
INSERT INTO stock VALUES (2, NULL, -1.5);
INSERT INTO sites VALUES (2, 2), (4, 3), (1, 1), (6, 1);
-- view v1 DIFFERENTIAL
SELECT r1.sid, r1.y FROM sites AS r1 WHERE NOT EXISTS(SELECT 1 FROM (SELECT r2.id, r2.s, r2.f FROM stock AS r2) AS r3);
-- step
UPDATE stock SET s = 'a' WHERE id = 2;
UPDATE stock SET f = 0.5 WHERE id = 2;
DELETE FROM stock WHERE id = 2;
INSERT INTO sites VALUES (8, 2), (0, -1);
UPDATE sites SET y = 2 WHERE y = -1;
-- step
DELETE FROM sites WHERE sid = 8;
-- step
UPDATE sites SET y = 1 WHERE sid = 2;
UPDATE sites SET y = 2 WHERE sid = 1;
INSERT INTO sites VALUES (8, 3);
-- step
INSERT INTO sites VALUES (9, NULL);
TRUNCATE sites;
-- step
BEGIN;
INSERT INTO sites VALUES (2, 1), (1, 1);
COMMIT;
-- step
INSERT INTO sites VALUES (4, 3);
