-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int, b int, c boolean);
-- view v1
SELECT r1.a FROM t1 AS r1 WHERE (r1.b > 1) < r1.c;
