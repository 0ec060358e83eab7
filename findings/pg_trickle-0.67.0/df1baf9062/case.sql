-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (1);
-- view v1
SELECT a, min(c2) AS c1 FROM (SELECT a, count(*) AS c2, count(*) AS c3 FROM t1 GROUP BY a) AS r1 WHERE c3 < 0 GROUP BY a;
-- step
DELETE FROM t1;
