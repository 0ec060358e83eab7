-- engine: pg_trickle
-- origin: grown
-- mode: IMMEDIATE
-- setup
CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (b int, c int);
INSERT INTO t1 VALUES (6);
INSERT INTO t2 VALUES (2, 2);
-- view v1
SELECT count(*) AS c1 FROM t1;
-- view v2
SELECT t2.b FROM t2 JOIN v1 ON t2.c = v1.c1;
-- step
INSERT INTO t1 VALUES (5);
