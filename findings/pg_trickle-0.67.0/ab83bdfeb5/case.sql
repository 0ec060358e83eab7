-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a TEXT[]);
-- view v1
SELECT a <@ CAST('{a}' AS TEXT[]) AS c1 FROM t1;
-- step
INSERT INTO t1 VALUES ('{{1,2},{3,4}}');
