-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t1 VALUES (3);
-- view v1
WITH w1 AS (SELECT t1.a FROM t1) SELECT w1.a, (SELECT count(*) AS c2 FROM t2) AS c1 FROM w1 GROUP BY w1.a;
-- step
DELETE FROM t1;
