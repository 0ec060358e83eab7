-- engine: pg_trickle
-- origin: grown
-- mode: IMMEDIATE
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT a FROM t1 GROUP BY a WINDOW w1 AS ();
-- step
TRUNCATE t1;
