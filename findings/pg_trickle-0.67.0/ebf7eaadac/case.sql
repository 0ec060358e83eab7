-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (3, -1), (4, -1);
-- view v1
SELECT DISTINCT ON (b) b FROM t1;
-- step
DELETE FROM t1 WHERE a = 3;
