-- engine: pg_trickle
-- origin: grown
-- mode: IMMEDIATE
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int);
INSERT INTO t1 VALUES (1, 0);
-- view v1
SELECT r1.a, r2.a AS c1 FROM t1 AS r1 JOIN t1 AS r2 ON TRUE;
-- step
UPDATE t1 SET b = 1;
