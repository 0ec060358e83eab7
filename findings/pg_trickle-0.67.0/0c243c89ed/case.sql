-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
INSERT INTO t2 VALUES (4, 2);
-- view v1
WITH w1 AS (SELECT t2.b FROM t2) SELECT count(*) AS c1, (SELECT count(*) AS c3 FROM w1) AS c2 FROM t1;
-- step
UPDATE t2 SET c = c;
