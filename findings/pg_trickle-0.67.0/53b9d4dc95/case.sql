-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (7), (1);
CREATE VIEW pv1 AS SELECT a FROM t1;
-- view v1
SELECT array_agg(a ORDER BY a) AS c1 FROM pv1;
