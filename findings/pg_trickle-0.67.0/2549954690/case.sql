-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE DOMAIN positive AS int CHECK (VALUE > 0);
CREATE TABLE t1 (a positive);
INSERT INTO t1 VALUES ('2147483647');
-- view v1
SELECT var_pop(a) AS c1 FROM t1;
