-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a CHAR(3));
INSERT INTO t1 VALUES ('ab');
-- view v1
SELECT a FROM t1;
