-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (1), (NULL);
-- view v1
SELECT array_agg(a ORDER BY a) AS c1 FROM t1;
-- step
DELETE FROM t1 WHERE a IS NULL;
