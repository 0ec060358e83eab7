-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
-- view v1
SELECT count(*) AS c1 FROM t2 HAVING count(b) >= (SELECT 1 AS c2 FROM t1);
-- step
INSERT INTO t1 VALUES (8);
