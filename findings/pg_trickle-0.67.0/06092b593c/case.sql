-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (5, 7);
-- view v1
SELECT a FROM (SELECT a, b, min(b) OVER () AS c1 FROM t1) AS r1 WHERE c1 < 2;
-- step
INSERT INTO t1 VALUES (8, 1);
