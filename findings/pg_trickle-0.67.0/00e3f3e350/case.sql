-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
-- view v1
SELECT count(*) AS c1 FROM (SELECT (SELECT count(*) AS c3 FROM t2 WHERE t2.b = t1.a) AS c2 FROM t1) AS r1;
-- step
INSERT INTO t1 VALUES (3);
