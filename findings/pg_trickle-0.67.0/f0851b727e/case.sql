-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (b int);
INSERT INTO t1 VALUES (1, 3), (0, 3);
-- view v1
(SELECT r1.b FROM t1 AS r1 UNION SELECT r2.b FROM t1 AS r2) UNION SELECT t2.b FROM t2;
-- step
-- repair: v1
-- step
DELETE FROM t1 WHERE a = 1;
