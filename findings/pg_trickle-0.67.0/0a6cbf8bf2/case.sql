-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (a int);
INSERT INTO t1 VALUES (5);
INSERT INTO t2 VALUES (1), (2);
-- view v1
SELECT t1.a, t2.a AS c1 FROM t1 LEFT JOIN t2 ON TRUE;
-- step
DELETE FROM t2;
