-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t2 VALUES (1);
-- view v1
SELECT EXISTS(SELECT 1 FROM t1) AS c1 FROM t2;
-- step
INSERT INTO t1 VALUES (1);
