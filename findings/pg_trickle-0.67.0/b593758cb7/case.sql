-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (1);
-- view v1
SELECT DISTINCT a FROM (SELECT DISTINCT a FROM t1) AS r1;
-- step
DELETE FROM t1;
