-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a text);
INSERT INTO t1 VALUES ('{a}');
CREATE VIEW pv1 AS SELECT a FROM t1;
-- view v1
SELECT string_agg(a, ',' ORDER BY a) AS c1 FROM pv1;
-- step
INSERT INTO t1 VALUES ('o''k');
