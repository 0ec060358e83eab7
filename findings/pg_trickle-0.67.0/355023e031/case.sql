-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (NULL, 1);
-- view v1
SELECT count(a) + 2 AS c1, count(b) AS c2 FROM t1;
-- step
UPDATE t1 SET a = 1;
