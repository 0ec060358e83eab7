-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (1, 2);
-- view v1
SELECT count(b) AS c1 FROM t1 HAVING CASE WHEN (count(b) > 0) THEN count(b) END < count(b);
-- step
DELETE FROM t1;
