-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int, c int);
INSERT INTO t1 VALUES (4, 0, 2), (3, 0, 1);
-- view v1
SELECT DISTINCT ON (b) a, b, c FROM t1 ORDER BY b, 1;
