-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (-1), (NULL), (2);
-- view v1
SELECT corr(a, 1) AS c1 FROM t1;
-- step
DELETE FROM t1 WHERE a IS NULL;
