-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (0, -1);
-- view v1
SELECT a FROM (SELECT a, b FROM t1) AS r1;
-- step
DELETE FROM t1;
