-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a boolean);
-- view v1
SELECT NOT a AS c1 FROM t1;
-- step
INSERT INTO t1 VALUES (FALSE);
