-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t1 VALUES (1);
INSERT INTO t2 VALUES (7);
-- view v1
SELECT count(*) AS c1 FROM t1 WHERE NOT EXISTS(SELECT 1 FROM t2) OR t1.a > (-1);
