-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b boolean);
INSERT INTO t1 VALUES (3, TRUE), (2, FALSE), (-1, TRUE);
-- view v1
SELECT avg(a) FILTER(WHERE b) AS c1 FROM t1;
-- step
DELETE FROM t1 WHERE a = 3;
