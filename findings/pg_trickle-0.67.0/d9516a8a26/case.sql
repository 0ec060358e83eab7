-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (a int);
INSERT INTO t2 VALUES (0);
-- view v1
SELECT r1.a FROM (SELECT t1.a FROM t1 UNION ALL SELECT t2.a FROM t2) AS r1;
-- step
DELETE FROM t2;
