-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (4, 1);
-- view v1
SELECT min(r1.b) AS c1, count(*) OVER w1 AS c2 FROM t1 AS r1 GROUP BY r1.a WINDOW w1 AS ();
-- step
DELETE FROM t1;
