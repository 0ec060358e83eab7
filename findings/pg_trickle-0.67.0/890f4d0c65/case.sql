-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (a int);
-- view v1
WITH w1 AS (SELECT t1.a FROM t1) SELECT count(*) AS c1 FROM t2 HAVING count(*) >= (SELECT 1 AS c2 FROM w1);
-- step
INSERT INTO t1 VALUES (8);
