-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b boolean);
INSERT INTO t1 VALUES (1, NULL);
-- view v1
SELECT b FROM t1 WHERE b IS NULL;
-- step
DELETE FROM t1;
