-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, a int);
INSERT INTO t1 VALUES (2);
-- view v1
SELECT r1.b, a FROM (SELECT b, a FROM t2) AS r1 WHERE a < ALL (SELECT a FROM t1);
-- step
INSERT INTO t2 VALUES (5, -1);
