-- engine: turso
-- origin: tpch/q06
-- setup
CREATE TABLE t1 (a int, b numeric(15, 2), c date);
INSERT INTO t1 VALUES (8, 0.07, '1994-01-01');
-- view v1
SELECT a FROM t1 WHERE c < DATE '1994-01-01' + INTERVAL '1 YEAR' AND b BETWEEN 0.06 - 0.01 AND 1;
