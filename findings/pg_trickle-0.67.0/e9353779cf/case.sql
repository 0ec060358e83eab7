-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE DOMAIN positive AS int CHECK (VALUE > 0);
CREATE TABLE t1 (a int, b positive);
CREATE TABLE t2 (c int, d int);
INSERT INTO t2 VALUES (3, 0);
-- view v1
SELECT r1.a FROM t2 CROSS JOIN (SELECT t1.a FROM t1 WHERE 1 < t1.b) AS r1;
-- step
UPDATE t2 SET d = d;
