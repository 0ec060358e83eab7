-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int, c int);
-- view v1
SELECT a, b FROM t1;
-- step
INSERT INTO t1 VALUES (2, 1, 1);
ALTER TABLE t1 DROP CONSTRAINT t1_pkey;
UPDATE t1 SET c = 0;
