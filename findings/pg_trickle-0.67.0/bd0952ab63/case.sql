-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (7, 1);
-- view v1
SELECT r1.b FROM t1 AS r1 UNION SELECT r2.b FROM t1 AS r2;
-- step
INSERT INTO t1 VALUES (1, 1);
