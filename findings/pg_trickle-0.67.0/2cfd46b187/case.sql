-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT count(*) AS c1 FROM t1 HAVING count(a) <> 1;
-- step
INSERT INTO t1 VALUES (0);
