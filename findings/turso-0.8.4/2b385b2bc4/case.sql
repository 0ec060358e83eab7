-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int, c int, d int);
-- view v1
SELECT max(c) FILTER(WHERE d) AS c1, b FROM t1 GROUP BY b;
-- step
INSERT INTO t1 VALUES (7, 2, 9, 0);
