-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (6, 1);
-- view v1
SELECT a FROM t1 WHERE (b IS DISTINCT FROM a) <> FALSE;
-- step
DELETE FROM t1;
