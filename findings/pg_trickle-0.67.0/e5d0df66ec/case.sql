-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT DISTINCT c1 FROM (SELECT count(*) AS c1 FROM t1) AS r1;
-- step
INSERT INTO t1 VALUES (7);
