-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int);
CREATE TABLE t2 (a int PRIMARY KEY);
-- view v1
SELECT t1.a, t1.b, count(t1.b) OVER () AS c1 FROM t1 WHERE EXISTS(SELECT 1 FROM t2);
-- step
INSERT INTO t2 VALUES (7);
INSERT INTO t1 VALUES (2, 1);
