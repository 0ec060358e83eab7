-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t2 VALUES (7);
-- view v1
SELECT t2.b, t1.a FROM t2 LEFT JOIN t1 ON TRUE;
-- step
INSERT INTO t1 VALUES (9);
DELETE FROM t2;
