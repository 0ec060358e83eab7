-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int, c int);
CREATE TABLE t2 (d int PRIMARY KEY);
INSERT INTO t1 VALUES (3, 1, 1);
INSERT INTO t2 VALUES (1);
-- view v1
SELECT count(*) AS c1 FROM (SELECT DISTINCT t1.b, t1.c FROM t1 WHERE EXISTS(SELECT 1 FROM t2)) AS r1;
-- step
DELETE FROM t2;
