-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int, c boolean);
INSERT INTO t1 VALUES (-1, 1, TRUE), (7, 1, TRUE), (2, 2, TRUE), (6, 2, FALSE), (6, 2, TRUE);
-- view v1
SELECT r1.b, r1.c FROM t1 AS r1 WHERE r1.a <> (SELECT count(*) AS c1 FROM t1 AS r2);
-- step
INSERT INTO t1 VALUES (3, -1, TRUE), (7, 1, TRUE);
