-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (a int);
INSERT INTO t2 VALUES (1);
-- view v1
SELECT t1.a FROM t1 WHERE t1.b = 1 UNION ALL SELECT t2.a FROM t2;
-- step
DELETE FROM t2;
