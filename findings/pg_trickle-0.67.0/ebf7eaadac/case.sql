-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (2, 0), (-1, 0);
-- view v1
SELECT DISTINCT ON (b) a, b FROM t1 ORDER BY b, a DESC;
-- step
DELETE FROM t1 WHERE a = 2;
