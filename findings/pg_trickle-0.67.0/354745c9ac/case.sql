-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b TEXT[]);
INSERT INTO t1 VALUES (3, '{}');
-- view v1
SELECT b FROM t1;
-- step
UPDATE t1 SET a = a;
