-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t1 VALUES (5);
-- view v1
SELECT (SELECT count(*) AS c2 FROM t2 WHERE t2.b = t1.a) AS c1 FROM t1;
