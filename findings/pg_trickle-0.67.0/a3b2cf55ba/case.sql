-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
-- view v1
SELECT a, min(a) FILTER(WHERE b = 3) OVER () AS c1 FROM t1;
-- step
INSERT INTO t1 VALUES (1, -1);
