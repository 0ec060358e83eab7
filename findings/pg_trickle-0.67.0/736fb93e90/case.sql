-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a text);
INSERT INTO t1 VALUES ('z'), ('ab');
-- view v1
SELECT r1.a FROM t1 AS r1 CROSS JOIN t1 AS r2 UNION SELECT r3.a FROM t1 AS r3;
-- step
DELETE FROM t1 WHERE a = 'ab';
