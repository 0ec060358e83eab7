-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (2);
-- view v1
SELECT avg(a) AS c1 FROM t1 HAVING avg(a) = (-1);
-- step
INSERT INTO t1 VALUES (-1);
