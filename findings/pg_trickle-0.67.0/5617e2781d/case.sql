-- engine: pg_trickle
-- origin: grown
-- mode: IMMEDIATE
-- setup
CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (b int PRIMARY KEY, c int, d int);
INSERT INTO t1 VALUES (8);
-- view v1
SELECT count(*) AS c1 FROM t2 WHERE EXISTS(SELECT 1 FROM t1);
-- step
WITH written3 AS (INSERT INTO t2 VALUES (5, 1, 2) RETURNING 1) DELETE FROM t1 WHERE a BETWEEN 2 AND 5;
