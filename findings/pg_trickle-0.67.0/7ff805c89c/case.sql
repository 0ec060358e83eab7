-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (3, 3);
-- view v1
SELECT a FROM t1 WHERE a = 3;
-- step
DELETE FROM t1;
