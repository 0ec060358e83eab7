-- engine: pg_trickle
-- origin: grown
-- mode: IMMEDIATE
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (a int);
INSERT INTO t2 VALUES (2);
-- view v1
SELECT t2.a FROM t2 UNION SELECT t1.a FROM t1;
-- step
INSERT INTO t1 VALUES (2);
DELETE FROM t1;
