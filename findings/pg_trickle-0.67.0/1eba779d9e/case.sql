-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a boolean);
INSERT INTO t1 VALUES (FALSE);
-- view v1
SELECT bool_or(a) AS c1 FROM t1 HAVING bool_or(a) = FALSE;
-- step
DELETE FROM t1;
