-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t1 VALUES (2);
INSERT INTO t2 VALUES (3);
-- view v1
SELECT t2.b, t1.a FROM t1 CROSS JOIN t2;
-- step
DELETE FROM t2;
INSERT INTO t1 VALUES (2);
