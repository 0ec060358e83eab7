-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int, c int);
-- view v1
SELECT avg(c) AS c1, b FROM t1 GROUP BY b;
-- step
INSERT INTO t1 VALUES (8, 1, NULL);
