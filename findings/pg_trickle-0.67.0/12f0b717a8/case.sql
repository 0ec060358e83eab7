-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (6);
CREATE VIEW pv1 AS SELECT a FROM t1;
-- view v1
SELECT count(*) FILTER(WHERE a = 1) AS c1 FROM pv1;
