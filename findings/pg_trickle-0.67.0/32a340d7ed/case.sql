-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (a int);
CREATE TABLE t3 (b int);
INSERT INTO t2 VALUES (0);
-- view v1
SELECT t1.a FROM t1 CROSS JOIN t2 GROUP BY t1.a UNION ALL SELECT t3.b AS a FROM t3;
-- step
DELETE FROM t2;
