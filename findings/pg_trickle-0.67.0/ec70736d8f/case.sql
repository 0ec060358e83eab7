-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
-- view v1
WITH RECURSIVE w1 AS (SELECT t1.a, 1 AS c1 FROM t1 UNION ALL SELECT r1.a, r1.c1 + 1 AS c1 FROM w1 AS r1 WHERE r1.c1 < 3) SELECT r1.a FROM w1 AS r1 WHERE r1.c1 < 3;
-- step
INSERT INTO t1 VALUES (4);
