-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (b int PRIMARY KEY);
INSERT INTO t2 VALUES (4);
-- view v1
SELECT count(*) AS c1 FROM t2 WHERE EXISTS(SELECT 1 FROM t1) HAVING count(*) = count(*);
-- step
DELETE FROM t2;
