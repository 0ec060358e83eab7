-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (1, 2);
-- view v1
SELECT a, sum(b) AS c1 FROM t1 GROUP BY a HAVING sum(b) <= 0;
-- step
DELETE FROM t1;
INSERT INTO t1 VALUES (1, 0);
