-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
-- view v1
SELECT r1.b FROM t1 AS r1 INTERSECT SELECT r2.b FROM t1 AS r2 WHERE r2.a <> 3;
-- step
INSERT INTO t1 VALUES (3, 0);
-- step
DELETE FROM t1;
INSERT INTO t1 VALUES (2, 0);
