-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b JSON);
-- view v1
SELECT 1 AS c1 FROM t1;
-- step
UPDATE t1 SET b = '[1, 2]';
