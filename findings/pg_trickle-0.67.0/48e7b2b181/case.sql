-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT array_agg(a) AS c1 FROM t1;
-- step
INSERT INTO t1 VALUES (NULL);
