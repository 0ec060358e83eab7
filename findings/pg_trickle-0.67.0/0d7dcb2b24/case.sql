-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b boolean);
-- view v1
SELECT sum(a) FILTER(WHERE b) AS c1 FROM t1;
-- step
INSERT INTO t1 VALUES (7, FALSE);
