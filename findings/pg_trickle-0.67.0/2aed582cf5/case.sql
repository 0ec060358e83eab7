-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (2);
-- view v1
SELECT a, count(*) AS c1 FROM t1 GROUP BY a HAVING count(a) < a;
-- step
DELETE FROM t1;
