-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a BIT(2));
INSERT INTO t1 VALUES ('11');
-- view v1
SELECT a FROM t1;
