-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a TEXT[], b int, c text);
INSERT INTO t1 VALUES ('{"2000-02-29 12:00:00+00"}', -1, 'a');
-- view v1
SELECT array_position(a, c, b) AS c1 FROM t1;
-- step
DELETE FROM t1;
