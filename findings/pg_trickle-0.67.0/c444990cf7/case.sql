-- engine: pg_trickle
-- origin: tpch/q04
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b text);
CREATE TABLE t2 (c int PRIMARY KEY);
INSERT INTO t1 VALUES (3, 'ab'), (8, 'ab');
INSERT INTO t2 VALUES (7);
-- view v1
SELECT t1.b FROM t1 WHERE EXISTS(SELECT 1 FROM t2) GROUP BY GROUPING SETS (t1.b, ());
