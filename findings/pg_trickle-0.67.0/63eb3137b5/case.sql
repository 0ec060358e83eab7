-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b text, c int);
INSERT INTO t1 VALUES (9, 'b', 1);
-- view v1
SELECT r1.b FROM t1 AS r1 JOIN t1 AS r2 ON r1.c = r2.c;
-- step
INSERT INTO t1 VALUES (1, 'b', 1);
