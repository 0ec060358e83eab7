-- engine: pg_trickle
-- origin: tpch/q22
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b text, c int);
CREATE TABLE t3 (d int);
INSERT INTO t2 VALUES ('31', -1);
INSERT INTO t3 VALUES (1);
-- view v1
SELECT b FROM (SELECT b FROM t2 WHERE c > 0 AND EXISTS(SELECT 1 FROM t3)) AS r1 CROSS JOIN t1;
-- step
INSERT INTO t1 VALUES (7);
