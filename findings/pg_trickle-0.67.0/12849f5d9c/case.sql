-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int, c int GENERATED ALWAYS AS (b) STORED);
-- view v1
SELECT a FROM t1 WHERE c = 1 WINDOW w1 AS ();
-- step
INSERT INTO t1 VALUES (1, 2);
