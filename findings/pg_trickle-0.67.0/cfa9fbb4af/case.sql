-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int, c boolean);
INSERT INTO t1 VALUES (7, 0, TRUE), (8, 1, FALSE);
-- view v1
SELECT b FROM t1 GROUP BY b ORDER BY count(*) FILTER(WHERE c) LIMIT 1;
-- step
DELETE FROM t1 WHERE a = 3;
