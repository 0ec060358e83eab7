-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t2 VALUES (0);
-- view v1
SELECT r1.b FROM (SELECT t2.b FROM t2 WHERE t2.b >= (SELECT count(*) AS c1 FROM t1)) AS r1;
-- step
INSERT INTO t1 VALUES (5);
