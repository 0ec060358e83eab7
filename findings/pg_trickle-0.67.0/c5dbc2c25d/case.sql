-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int);
INSERT INTO t1 VALUES (5, 1);
-- view v1
SELECT b FROM t1;
-- step
DELETE FROM t1;
