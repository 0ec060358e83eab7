-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int, c int);
INSERT INTO t1 VALUES (3, 3, 2), (5, 7, 7);
-- view v1
SELECT r1.a, b FROM t1 AS r1 WHERE EXISTS(SELECT 1 FROM t1 AS r2 WHERE c < r1.b) WINDOW w1 AS ();
-- step
DELETE FROM t1;
