-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b boolean);
-- view v1
SELECT r1.a FROM t1 AS r1 WHERE (SELECT bool_or(r2.b) AS c1 FROM t1 AS r2);
-- step
INSERT INTO t1 VALUES (2, TRUE);
