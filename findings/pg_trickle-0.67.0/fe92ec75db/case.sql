-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT avg(r2.a) AS c1 FROM t1 AS r1 LEFT JOIN t1 AS r2 ON TRUE;
-- step
INSERT INTO t1 VALUES (3);
