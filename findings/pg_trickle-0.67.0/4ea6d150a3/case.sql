-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (3, 1);
-- view v1
WITH RECURSIVE w1 AS (SELECT t1.a, t1.b FROM t1 UNION SELECT r2.a, 0 AS b FROM w1 AS r2) SELECT r1.b FROM w1 AS r1;
-- step
INSERT INTO t1 VALUES (-1, 3);
