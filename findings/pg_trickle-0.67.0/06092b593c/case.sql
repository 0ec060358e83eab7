-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int, c int);
INSERT INTO t1 VALUES (1, 3, 3), (2, 5, 2);
-- view v1
SELECT a, c AS c1 FROM (SELECT a, b, c, sum(b) OVER () AS c2 FROM t1) AS r1;
-- step
DELETE FROM t1 WHERE a = 2;
