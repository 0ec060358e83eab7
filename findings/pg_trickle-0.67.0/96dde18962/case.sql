-- engine: pg_trickle
-- origin: grown
-- mode: IMMEDIATE
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT sum(a) AS c1 FROM t1;
-- step
UPDATE t1 SET a = 3;
