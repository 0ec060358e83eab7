-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (1, 1);
-- view v1
SELECT a + 0 AS c1 FROM t1;
-- step
DELETE FROM t1;
