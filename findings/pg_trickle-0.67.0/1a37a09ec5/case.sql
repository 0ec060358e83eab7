-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (3, 1);
-- view v1
SELECT a FROM LATERAL (SELECT a FROM t1) AS r1;
-- step
UPDATE t1 SET b = b;
