-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (2, 1);
-- view v1
SELECT max(b) AS c1, count(a) AS c2 FROM t1 HAVING count(a) = 2;
-- step
INSERT INTO t1 VALUES (1, NULL);
