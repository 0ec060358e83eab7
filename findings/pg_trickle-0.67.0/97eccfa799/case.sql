-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (a int);
INSERT INTO t1 VALUES (3);
INSERT INTO t2 VALUES (1);
-- view v1
SELECT EXISTS(SELECT 1 FROM t2) AS c1 FROM t1;
-- step
DELETE FROM t2;
