-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (7);
-- view v1
SELECT a, count(a) OVER () AS c1 FROM t1;
-- step
INSERT INTO t1 VALUES (7);
