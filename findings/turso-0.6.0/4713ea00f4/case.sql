-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int, b int);
-- view v1
SELECT count(*) FILTER(WHERE b) AS c1 FROM t1 GROUP BY a;
-- step
INSERT INTO t1 VALUES ('1996-02-29', 0);
