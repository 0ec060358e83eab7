-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (0, 3);
-- view v1
SELECT r1.a, count(*) AS c1 FROM t1 AS r1 GROUP BY r1.a HAVING r1.a < (SELECT r2.b FROM t1 AS r2);
-- step
DELETE FROM t1;
