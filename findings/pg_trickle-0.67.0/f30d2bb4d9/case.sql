-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int GENERATED ALWAYS AS (a) STORED);
-- view v1
SELECT r1.b FROM t1 AS r1 UNION ALL SELECT r2.b FROM t1 AS r2;
