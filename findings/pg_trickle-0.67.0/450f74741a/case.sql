-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a boolean);
INSERT INTO t1 VALUES (NULL);
-- view v1
SELECT DISTINCT a FROM t1;
-- step
INSERT INTO t1 VALUES (NULL);
