-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c POINT);
-- view v1
SELECT t1.a FROM t1 WHERE EXISTS(SELECT 1 FROM t2 WHERE t2.b <= 1);
-- step
INSERT INTO t1 VALUES (7);
