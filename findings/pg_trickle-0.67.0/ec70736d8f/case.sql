-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
-- view v1
WITH RECURSIVE w1 AS (SELECT t1.b, t1.a FROM t1 UNION SELECT r1.b, 0 AS a FROM w1 AS r1) SELECT r1.b, 0 AS a FROM w1 AS r1;
-- step
INSERT INTO t1 VALUES (0, 0);
