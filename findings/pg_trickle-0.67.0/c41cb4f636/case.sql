-- engine: pg_trickle
-- origin: grown
-- mode: IMMEDIATE
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int PRIMARY KEY);
INSERT INTO t1 VALUES (7, 1);
INSERT INTO t2 VALUES (4), (3);
-- view v1
SELECT count(*) AS c1 FROM t2;
-- view v2
SELECT t1.a FROM t1 JOIN v1 ON t1.b = v1.c1;
-- step
DELETE FROM t2 WHERE c = 4;
