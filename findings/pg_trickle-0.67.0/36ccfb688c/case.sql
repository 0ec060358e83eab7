-- engine: pg_trickle
-- origin: tpch/q18
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (1, 2), (1, 3);
-- view v1
SELECT a, sum(b) AS c1 FROM t1 GROUP BY a HAVING (sum(b) > 3) = FALSE;
-- step
DELETE FROM t1 WHERE b = 2;
