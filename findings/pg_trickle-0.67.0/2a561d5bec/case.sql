-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (a int, b int);
INSERT INTO t2 VALUES (5, 2);
-- view v1
SELECT t1.a, t2.a AS c1 FROM t1 JOIN t2 USING (b);
-- step
INSERT INTO t1 VALUES (4, 1);
