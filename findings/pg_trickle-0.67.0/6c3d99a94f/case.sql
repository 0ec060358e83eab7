-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b boolean);
-- view v1
SELECT t2.b FROM t2 GROUP BY t2.b UNION SELECT t1.a <= 0 AS b FROM t1;
-- step
INSERT INTO t2 VALUES (NULL);
