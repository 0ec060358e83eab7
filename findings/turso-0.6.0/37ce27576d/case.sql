-- engine: turso
-- origin: tpch/q05
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int, d int);
CREATE TABLE t3 (e int, f int, g int);
CREATE TABLE t4 (h int, i int);
INSERT INTO t1 VALUES (1), (2);
INSERT INTO t2 VALUES (4, 0, 3), (5, -1, 3), (6, -1, 2), (7, 1, 1), (8, -1, 1), (9, -1, 1), (10, -1, 1), (11, 0, 2);
INSERT INTO t3 VALUES (2, 0, 3), (-1, 0, 4), (6, 0, 4), (1, -1, 2), (4, 1, 6), (4, -1, 5), (1, 0, 1), (2, -1, 7);
INSERT INTO t4 VALUES (2, 2), (3, -1), (4, 6), (5, 1), (6, 4), (8, 2), (9, 6), (10, -1);
-- view v1
SELECT count(*) AS c1 FROM t2 JOIN t3 ON t2.c = t3.f JOIN t4 ON t4.i = t3.e JOIN t1 ON t2.d = t1.a GROUP BY t3.g;
-- step
INSERT INTO t2 VALUES (1, 0, 2);
