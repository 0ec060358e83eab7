-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int, c int);
-- view v1
SELECT count(((a = 1) IS DISTINCT FROM (c = b))) AS c1 FROM t1;
-- step
INSERT INTO t1 VALUES (7, 0, 2);
