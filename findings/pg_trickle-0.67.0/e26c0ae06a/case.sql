-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int NOT NULL, c int);
INSERT INTO t1 VALUES (3);
INSERT INTO t2 VALUES (2, 1);
-- view v1
SELECT t1.a, t2.b, t2.c FROM t1 CROSS JOIN t2;
-- step
INSERT INTO t2 VALUES (2, 2);
