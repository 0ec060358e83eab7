-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (3, 1);
-- view v1
SELECT CAST(a AS int) AS c1 FROM t1;
-- step
DELETE FROM t1;
