-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a text);
INSERT INTO t1 VALUES ((SELECT string_agg(md5(CAST(n AS text)), '' ORDER BY n) FROM generate_series(1, 86) AS numbers(n)));
-- view v1
SELECT a FROM t1;
