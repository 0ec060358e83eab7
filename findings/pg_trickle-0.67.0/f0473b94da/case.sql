-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a INT[]);
INSERT INTO t1 VALUES (NULL);
-- view v1
SELECT a FROM t1;
-- step
DELETE FROM t1;
