-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (1);
-- view v1
SELECT a, count(*) OVER w1 AS c1 FROM t1 WINDOW w1 AS ();
-- step
DELETE FROM t1;
