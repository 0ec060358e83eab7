-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
-- view v1
SELECT CASE b WHEN 1 THEN a ELSE 1 END AS c1 FROM t1 GROUP BY CASE b WHEN 1 THEN a ELSE 1 END;
-- step
INSERT INTO t1 VALUES (1, 3);
