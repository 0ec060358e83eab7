-- engine: pg_trickle
-- origin: tpch/q05
-- mode: DIFFERENTIAL
-- setup
SET pg_trickle.deep_join_l0_scan_threshold = '2';
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int);
CREATE TABLE t4 (d int);
INSERT INTO t2 VALUES (2);
-- view v1
SELECT count(*) AS c1 FROM t2, t3, t4, t1;
-- step
INSERT INTO t3 VALUES (6);
INSERT INTO t1 VALUES (1);
INSERT INTO t4 VALUES (3);
