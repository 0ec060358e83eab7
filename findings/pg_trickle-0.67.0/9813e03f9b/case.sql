-- engine: pg_trickle
-- origin: tpch/q11
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t1 VALUES (5);
INSERT INTO t2 VALUES (1);
-- view v1
SELECT t2.b, count(*) AS c1 FROM t2 GROUP BY t2.b HAVING count(*) > (SELECT count(*) AS c2 FROM t1);
-- step
DELETE FROM t1;
