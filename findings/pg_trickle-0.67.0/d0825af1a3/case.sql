-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (2, 2);
-- view v1
SELECT count(*) AS c1 FROM (SELECT r1.b FROM t1 AS r1 UNION SELECT r2.b FROM t1 AS r2) AS r3;
-- step
INSERT INTO t1 VALUES (1, 2);
