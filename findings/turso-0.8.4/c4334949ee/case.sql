-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int, c int, d int);
-- view v1
SELECT avg(b) FILTER(WHERE c) AS c1, d FROM t1 GROUP BY d;
-- step
INSERT INTO t1 VALUES (1, 1, 0, 0);
