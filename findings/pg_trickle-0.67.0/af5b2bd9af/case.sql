-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b boolean);
INSERT INTO t1 VALUES (3, FALSE);
-- view v1
SELECT a, count(*) AS c1 FROM t1 GROUP BY a HAVING count(*) FILTER(WHERE b) > 0;
-- step
DELETE FROM t1;
INSERT INTO t1 VALUES (3, TRUE);
