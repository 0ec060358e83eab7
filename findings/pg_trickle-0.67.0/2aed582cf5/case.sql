-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (4);
-- view v1
SELECT count(*) AS c1 FROM t1 HAVING CASE WHEN (count(*) > 0) THEN count(*) END < count(*);
-- step
DELETE FROM t1;
