-- engine: pg_trickle
-- origin: grown
-- mode: IMMEDIATE
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
-- view v1
SELECT r1.a FROM LATERAL (SELECT t1.a FROM t1) AS r1 WHERE EXISTS(SELECT 1 FROM t2);
-- step
DELETE FROM t1;
