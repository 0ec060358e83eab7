-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (2);
-- view v1
SELECT count(r1.a) AS c1 FROM t1 AS r1 HAVING CASE WHEN (count(r1.a) > 0) THEN count(r1.a) END < count(r1.a);
-- step
DELETE FROM t1;
