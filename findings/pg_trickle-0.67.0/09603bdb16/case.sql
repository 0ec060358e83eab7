-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
-- view v1
SELECT r1.c1 FROM (SELECT count(*) AS c1 FROM t2 LEFT JOIN t1 ON TRUE GROUP BY t1.a) AS r1 GROUP BY r1.c1;
-- step
INSERT INTO t2 VALUES (7);
