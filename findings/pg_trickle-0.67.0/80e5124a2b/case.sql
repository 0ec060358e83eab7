-- engine: pg_trickle
-- origin: tpch/q06
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a numeric, b boolean);
INSERT INTO t1 VALUES (0.0250, FALSE), ('Infinity', TRUE);
-- view v1
SELECT sum(a) FILTER(WHERE b) AS c1 FROM t1;
-- step
DELETE FROM t1 WHERE a = 'Infinity';
