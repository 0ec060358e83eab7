-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (a int, b int);
-- view v1
SELECT t1.a FROM t1 CROSS JOIN LATERAL (SELECT t2.a FROM t2 WHERE t2.b = t1.b AND t2.a > t1.a) AS r1;
-- step
INSERT INTO t1 VALUES (5, 1);
