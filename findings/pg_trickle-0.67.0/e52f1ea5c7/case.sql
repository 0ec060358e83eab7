-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a text);
CREATE TABLE t2 (b text);
INSERT INTO t2 VALUES ('ab'), ('B');
-- view v1
SELECT string_agg(t2.b, ',' ORDER BY t2.b) AS c1 FROM t2 UNION SELECT t1.a AS c1 FROM t1;
