-- engine: pg_trickle
-- origin: tpch/q02
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
CREATE TABLE t3 (d int, e int);
INSERT INTO t1 VALUES (1);
INSERT INTO t2 VALUES (1, 0);
INSERT INTO t3 VALUES (1, 0);
-- view v1
SELECT t2.b FROM t1, t2 WHERE t2.c = (SELECT sum(e) AS c1 FROM t3 WHERE a = d HAVING count(*) <> 1);
