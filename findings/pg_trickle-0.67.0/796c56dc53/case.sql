-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (a int);
INSERT INTO t1 VALUES (1);
INSERT INTO t2 VALUES (1);
-- view v1
SELECT t1.a FROM t1 INTERSECT SELECT t2.a FROM t2;
-- step
UPDATE t1 SET a = -1;
-- step
INSERT INTO t2 VALUES (-1);
