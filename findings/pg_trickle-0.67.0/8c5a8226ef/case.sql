-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (7, -1), (4, -1);
-- view v1
SELECT DISTINCT ON (b) a, b FROM (SELECT a, b FROM t1) AS r1 ORDER BY b, 1;
