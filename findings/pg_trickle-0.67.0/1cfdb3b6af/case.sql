-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (a int, b int);
INSERT INTO t1 VALUES (2);
INSERT INTO t2 VALUES (4, 4);
-- view v1
SELECT sum(a) AS c1 FROM t1 WHERE EXISTS(SELECT 1 FROM t2 WHERE a = b);
-- step
UPDATE t1 SET a = 9;
