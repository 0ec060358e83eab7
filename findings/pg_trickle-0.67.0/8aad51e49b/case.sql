-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int);
INSERT INTO t1 VALUES (2, 1);
-- view v1
SELECT r1.a FROM (SELECT t1.a FROM t1 WHERE t1.b = 2) AS r1 WHERE EXISTS(SELECT 1 FROM t2);
-- step
DELETE FROM t1;
