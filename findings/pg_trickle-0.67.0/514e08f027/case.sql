-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b TEXT[]);
-- view v1
SELECT coalesce(b, CAST('{a}' AS TEXT[])) AS c1 FROM t1;
-- step
INSERT INTO t1 VALUES (1, '{2}');
