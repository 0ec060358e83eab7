-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, a int);
INSERT INTO t1 VALUES (1), (0);
INSERT INTO t2 VALUES (2, 2);
-- view v1
SELECT t2.b FROM t2 WHERE t2.a > (SELECT count(t1.a) AS c1 FROM t1);
-- step
DELETE FROM t1;
