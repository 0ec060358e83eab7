-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t2 VALUES (5);
-- view v1
SELECT * FROM t1 CROSS JOIN t2;
-- step
DELETE FROM t2;
