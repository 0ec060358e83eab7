-- engine: pg_trickle
-- origin: grown
-- options: partition_by=LIST:1
-- transitions: |
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, f float8);
CREATE INDEX ON stock (x);
CREATE TABLE sites (sid int PRIMARY KEY, k int, city text, big bigint);
CREATE INDEX ON sites (city);
INSERT INTO stock VALUES (1, 2, NULL, 2.0), (4, NULL, 1, 0.5), (3, 3, 2, NULL), (2, -1, 2, 0.5);
INSERT INTO sites VALUES (2, 2, 'b', 0);
-- view v1 DIFFERENTIAL
SELECT id, k, x FROM stock AS r1 UNION ALL SELECT id, k, x FROM stock AS r2 WHERE f > CAST(1.0 AS float8) AND EXISTS(SELECT * FROM sites WHERE k = 2 AND big < id);
-- step
DELETE FROM stock WHERE id = 4;
-- step
INSERT INTO stock VALUES (4, NULL, 1, 0.5);
