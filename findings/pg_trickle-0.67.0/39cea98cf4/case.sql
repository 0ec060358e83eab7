-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int);
CREATE TABLE t2 (c int, d int);
INSERT INTO t1 VALUES (7, 2);
CREATE VIEW pv1 AS SELECT b FROM t1;
-- view v1
SELECT t2.c FROM t2 WHERE EXISTS(SELECT 1 FROM t1) AND EXISTS(SELECT 1 FROM pv1 WHERE t2.d = pv1.b);
-- step
DELETE FROM t1;
