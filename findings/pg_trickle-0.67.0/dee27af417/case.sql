-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int, c int, d int, e int);
INSERT INTO t1 VALUES (4, -1, 2, 1, 1), (4, -1, 1, 2, 2);
-- view v1
SELECT DISTINCT ON (a) a, b, c, e, d FROM t1 ORDER BY a, 3;
