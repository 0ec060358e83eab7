-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int);
INSERT INTO t1 VALUES (2, 1), (3, 1);
-- view v1
SELECT count(*) AS c1, b FROM t1 GROUP BY b;
-- step
UPDATE t1 SET b = 0;
UPDATE t1 SET b = 1;
