-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int, c int);
-- view v1
SELECT a, b FROM t1 JOIN LATERAL generate_series(1, a) AS r1 ON c = r1;
-- step
INSERT INTO t1 VALUES (1, 3, 3);
