-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int);
-- view v1
SELECT sum(b) AS c1, b FROM t1 GROUP BY b;
-- step
INSERT INTO t1 VALUES (2, NULL);
