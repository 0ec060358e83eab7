-- engine: pg_trickle
-- origin: grown
-- mode: IMMEDIATE
-- setup
CREATE TABLE t1 (a boolean);
INSERT INTO t1 VALUES (TRUE);
-- view v1
SELECT a FROM t1 GROUP BY a;
-- step
INSERT INTO t1 VALUES (TRUE);
