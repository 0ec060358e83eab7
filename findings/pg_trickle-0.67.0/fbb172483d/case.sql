-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (3);
-- view v1
WITH RECURSIVE w1 AS (SELECT r1.a FROM t1 AS r1 UNION SELECT 0 AS a FROM w1 AS r2) SELECT r1.a FROM t1 AS r1 UNION SELECT 0 AS a FROM w1 AS r2;
-- step
DELETE FROM t1;
