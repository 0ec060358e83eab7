-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (0, -1);
-- view v1
SELECT c1 FROM (SELECT sum(a) AS c1 FROM t1 GROUP BY b) AS r1 GROUP BY c1;
-- step
INSERT INTO t1 VALUES (2, 1);
