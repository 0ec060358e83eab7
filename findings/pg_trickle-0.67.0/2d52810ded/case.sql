-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, a int);
INSERT INTO t1 VALUES (2), (1);
-- view v1
SELECT t2.b FROM t2 FULL JOIN t1 ON t2.a = t1.a GROUP BY t2.b;
-- step
DELETE FROM t1 WHERE a = 1;
INSERT INTO t2 VALUES (4, 1);
