-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b boolean);
-- view v1
SELECT t2.b FROM t1 LEFT JOIN t2 ON TRUE GROUP BY t2.b;
-- step
INSERT INTO t2 VALUES (NULL);
INSERT INTO t1 VALUES (2);
