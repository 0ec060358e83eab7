-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t2 VALUES (2);
-- view v1
SELECT t2.b, count(*) AS c1 FROM t2 WHERE NOT EXISTS(SELECT 1 FROM t1) GROUP BY t2.b HAVING t2.b > 0;
-- step
DELETE FROM t2;
