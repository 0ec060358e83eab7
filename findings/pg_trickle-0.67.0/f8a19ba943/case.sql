-- engine: pg_trickle
-- origin: tpch/q11
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b numeric(15, 2));
INSERT INTO t1 VALUES (4);
INSERT INTO t2 VALUES (1.00);
-- view v1
SELECT count(*) AS c1 FROM t2 AS r1 HAVING count(*) > (SELECT r2.b * 0.0001 AS c2 FROM t2 AS r2, t1);
-- step
DELETE FROM t1;
