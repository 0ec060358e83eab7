-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a text);
CREATE TABLE t2 (b JSONB);
-- view v1
SELECT casefold(t1.a) ~ CAST('b' AS text) AS c1 FROM t1 UNION ALL SELECT t2.b ?& CAST('{a}' AS TEXT[]) AS c1 FROM t2;
