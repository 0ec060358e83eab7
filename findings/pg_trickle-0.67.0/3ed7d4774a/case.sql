-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int, c boolean);
INSERT INTO t1 VALUES (3, 2, FALSE), (0, 0, TRUE), (-1, 2, TRUE);
-- view v1
SELECT corr(a, b) FILTER(WHERE c) AS c1 FROM t1;
-- step
DELETE FROM t1 WHERE a = -1;
