-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 ("City" int);
CREATE TABLE t2 (b int);
-- view v1
SELECT b FROM t2 UNION ALL SELECT "City" AS b FROM t1;
