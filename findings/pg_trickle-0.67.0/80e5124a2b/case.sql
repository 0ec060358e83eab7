-- engine: pg_trickle
-- origin: tpch/q06
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a numeric);
INSERT INTO t1 VALUES ('NaN'), (0.0500);
-- view v1
SELECT sum(a) AS c1 FROM t1;
-- step
DELETE FROM t1 WHERE a = 'NaN';
