-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (2, 2);
-- view v1
SELECT r1.a FROM t1 AS r1 WHERE NOT EXISTS(SELECT 1 FROM t1 AS r2 WHERE NOT r1.b = r2.b) GROUP BY r1.a ORDER BY r1.a;
-- step
DELETE FROM t1;
INSERT INTO t1 VALUES (-1, 1);
-- step
DELETE FROM t1;
