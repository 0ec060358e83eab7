-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a text);
INSERT INTO t1 VALUES ('a');
-- view v1
SELECT coalesce(string_agg(a, ',' ORDER BY a), 'b') AS c1 FROM t1;
-- step
INSERT INTO t1 VALUES ('B');
