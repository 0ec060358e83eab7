-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (3, 1);
CREATE VIEW pv1 AS SELECT a, b FROM t1;
-- view v1
SELECT array_agg(a ORDER BY b DESC) AS c1 FROM pv1;
-- step
INSERT INTO t1 VALUES (8, 2);
