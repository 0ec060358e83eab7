-- engine: turso
-- origin: tpch/q19
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (3);
-- view v1
SELECT CAST(a AS numeric(12, 2)) AS c1 FROM t1;
