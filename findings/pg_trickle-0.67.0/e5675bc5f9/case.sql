-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int PRIMARY KEY);
INSERT INTO t1 VALUES (7, 2), (7, 1);
-- view v1
SELECT b, a FROM t1;
