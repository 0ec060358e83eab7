-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (4);
-- view v1
SELECT 1 AS c1 FROM (SELECT DISTINCT a FROM t1) AS r1;
-- step
DELETE FROM t1;
