-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t1 VALUES (9);
INSERT INTO t2 VALUES (5), (7);
-- view v1
SELECT a, t2.b FROM t1 LEFT JOIN t2 ON TRUE;
-- step
DELETE FROM t2;
