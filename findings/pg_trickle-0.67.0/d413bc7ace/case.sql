-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b text);
-- view v1
SELECT a FROM t1 WHERE (b LIKE 'a%') NOT IN (TRUE);
