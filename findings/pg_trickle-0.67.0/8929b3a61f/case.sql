-- engine: pg_trickle
-- origin: grown
-- mode: IMMEDIATE
-- setup
CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (b int);
-- view v1
SELECT count(*) AS c1, (SELECT 1 AS c3 FROM t2) AS c2 FROM t1;
-- step
INSERT INTO t1 VALUES (8);
