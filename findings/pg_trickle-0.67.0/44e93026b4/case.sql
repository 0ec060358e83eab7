-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
-- view v1
SELECT r1.a, count(*) OVER w1 AS c1 FROM t1 AS r1 WHERE r1.a <> (SELECT r2.b FROM t1 AS r2) WINDOW w1 AS ();
-- step
INSERT INTO t1 VALUES (2, -1);
