-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a text);
CREATE TABLE t2 (a text);
INSERT INTO t2 VALUES ('b'), (7);
-- view v1
SELECT string_agg(t2.a, ',' ORDER BY t2.a) AS c1 FROM t2 UNION ALL SELECT t1.a AS c1 FROM t1;
