-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (5);
-- view v1
WITH w1 AS (SELECT t1.a FROM t1) SELECT min(w1.a) AS c1 FROM w1;
-- step
DELETE FROM t1;
