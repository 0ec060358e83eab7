-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (2), (1), (1);
-- view v1
SELECT count(DISTINCT a) + 2 AS c1 FROM t1;
-- step
DELETE FROM t1 WHERE a = 2;
