-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (a int);
INSERT INTO t1 VALUES (1, 1), (0, 3), (5, -1), (6, 2), (7, 2), (5, 2), (0, -1), (4, 3), (4, 1), (0, -1), (0, 0), (13, 2);
-- view v1
SELECT t2.a, r1.b FROM t1 AS r1 LEFT JOIN t2 ON TRUE WHERE r1.a < (SELECT count(*) AS c1 FROM t1 AS r2);
-- step
INSERT INTO t1 VALUES (12, 0);
