-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (0);
-- view v1
SELECT var_pop(a) AS c1 FROM t1;
-- step
UPDATE t1 SET a = 1;
-- step
INSERT INTO t1 VALUES (2);
