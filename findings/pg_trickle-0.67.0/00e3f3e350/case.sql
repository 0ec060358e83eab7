-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int, c int);
CREATE TABLE t2 (b int);
INSERT INTO t2 VALUES (2);
-- view v1
SELECT (SELECT count(*) AS c2 FROM t2 WHERE t2.b = r1.b) AS c1 FROM t1 AS r1 UNION ALL SELECT r2.c AS c1 FROM t1 AS r2;
-- step
DELETE FROM t2;
