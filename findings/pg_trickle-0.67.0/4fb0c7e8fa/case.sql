-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (1);
-- view v1
SELECT sum(a) AS c1 FROM t1 HAVING sum(a) < 2;
-- step
DELETE FROM t1;
