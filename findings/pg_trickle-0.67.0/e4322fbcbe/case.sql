-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int PRIMARY KEY);
INSERT INTO t1 VALUES (2);
-- view v1
SELECT t1.a, t1.a AS c1 FROM t1 WHERE EXISTS(SELECT 1 FROM t2) GROUP BY t1.a WINDOW w1 AS ();
-- step
INSERT INTO t2 VALUES (4);
