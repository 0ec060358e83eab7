-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (1, 4), (2, 1);
-- view v1
SELECT a FROM (SELECT a, b, rank() OVER (ORDER BY b) AS c1 FROM t1) AS r1 WHERE c1 = 1;
-- step
DELETE FROM t1 WHERE a = 2;
