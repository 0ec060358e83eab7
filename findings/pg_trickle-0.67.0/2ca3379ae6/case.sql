-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (1);
-- view v1
SELECT bool_or((a IS DISTINCT FROM 2)) AS c1 FROM t1;
-- step
DELETE FROM t1;
