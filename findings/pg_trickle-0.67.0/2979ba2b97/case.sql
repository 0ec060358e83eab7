-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t1 VALUES (4);
-- view v1
SELECT t1.a FROM t2 FULL JOIN t1 ON t2.b = t1.a;
-- step
DELETE FROM t1;
