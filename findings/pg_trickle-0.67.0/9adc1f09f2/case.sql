-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (a int);
INSERT INTO t1 VALUES (1, 0);
-- view v1
SELECT min(t1.b) AS c1 FROM t1 WHERE NOT EXISTS(SELECT 1 FROM t2 WHERE t1.a = t2.a);
-- step
INSERT INTO t2 VALUES (6);
INSERT INTO t1 VALUES (6, 3);
