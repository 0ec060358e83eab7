-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int, c boolean);
INSERT INTO t1 VALUES (4, 0, FALSE);
-- view v1
SELECT a FROM t1 WHERE (b IS DISTINCT FROM 0) < c;
-- step
DELETE FROM t1;
