-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
-- view v1
SELECT count(*) AS c1 FROM t1 WHERE EXISTS(SELECT 1 FROM t2);
-- step
INSERT INTO t1 VALUES (3);
INSERT INTO t2 VALUES (1);
