-- engine: pg_trickle
-- origin: grown
-- mode: IMMEDIATE
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (a int);
-- view v1
SELECT t1.a FROM t1 INTERSECT SELECT t2.a FROM t2;
-- step
INSERT INTO t2 VALUES (1);
INSERT INTO t1 VALUES (1);
