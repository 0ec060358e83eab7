-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int PRIMARY KEY);
INSERT INTO t1 VALUES (1), (2);
-- view v1
SELECT max(t1.a) AS c1 FROM t1, t2;
-- step
DELETE FROM t1 WHERE a = 2;
INSERT INTO t2 VALUES (3);
