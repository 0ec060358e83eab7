-- engine: pg_trickle
-- origin: tpch/q21
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t1 VALUES (2);
-- view v1
SELECT count(*) AS c1 FROM t1 WHERE NOT EXISTS(SELECT 1 FROM t2) HAVING count(*) = 2;
-- step
DELETE FROM t1;
