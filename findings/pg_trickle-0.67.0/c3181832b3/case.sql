-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int);
INSERT INTO t1 VALUES (2, 1), (3, 1);
-- view v1
WITH RECURSIVE w1 AS (SELECT t1.b FROM t1 UNION ALL SELECT r2.b FROM w1 AS r2 WHERE r2.b < r2.b) SELECT r1.b FROM w1 AS r1;
