-- engine: pg_trickle
-- origin: tpch/q19
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int, c int, d int);
CREATE TABLE t2 (e int, f int, g int, h int, i int);
INSERT INTO t2 VALUES (2, 2, 4, 8, 7);
-- view v1
SELECT r1.e FROM t2 AS r1, t1 CROSS JOIN t2 AS r2 WHERE (a = r1.f AND b = 1 AND d = 6 AND r1.g >= 1 AND r1.g <= 1 AND c = 1 AND r1.i = 6 AND r1.h = 3) OR (a = r1.f AND b = 2 AND d IN (5) AND r1.g >= 10 AND r1.g <= 1 AND c = 1 AND r1.i = 6 AND r1.h = 3);
-- step
DELETE FROM t2;
