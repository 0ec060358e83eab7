-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (3, 1);
-- view v1
SELECT jsonb_agg(b ORDER BY b) AS c1 FROM t1;
-- step
INSERT INTO t1 VALUES (5, 1);
UPDATE t1 SET b = NULL WHERE a = 5;
