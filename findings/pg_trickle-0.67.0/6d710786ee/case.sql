-- engine: pg_trickle
-- origin: grown
-- mode: IMMEDIATE
-- setup
CREATE TABLE t1 (a text, b text);
CREATE TABLE t2 (c int PRIMARY KEY, d int);
-- view v1
(SELECT r1.b FROM t1 AS r1 WHERE NOT EXISTS(SELECT 1 FROM t2) INTERSECT SELECT r2.a AS b FROM t1 AS r2) UNION SELECT r3.b FROM t1 AS r3;
-- step
UPDATE t2 SET d = 2;
