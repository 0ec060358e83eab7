-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (1, 0);
-- view v1
SELECT r2.a, r4.a AS c1 FROM (SELECT r1.a, r1.b, rank() OVER () AS c2 FROM t1 AS r1) AS r2 CROSS JOIN (SELECT r3.a, r3.b FROM t1 AS r3) AS r4;
-- step
INSERT INTO t1 VALUES (2, -1);
