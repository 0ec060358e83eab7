-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int, c int GENERATED ALWAYS AS (b) STORED);
-- view v1
SELECT * FROM t1;
-- step
INSERT INTO t1 VALUES (6, 2);
