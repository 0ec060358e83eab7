-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t1 VALUES (0);
INSERT INTO t2 VALUES (0);
-- view v1
SELECT t1.a FROM t1 WHERE t1.a < (SELECT count(*) FILTER(WHERE t2.b = 1) AS c1 FROM t2);
