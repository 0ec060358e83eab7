-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (NULL), (2);
-- view v1
SELECT avg(a) AS c1 FROM t1;
-- step
UPDATE t1 SET a = 2;
-- step
UPDATE t1 SET a = 1;
