-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (b int);
-- view v1
SELECT t1.a FROM t1 WHERE t1.b < (SELECT mode() WITHIN GROUP (ORDER BY t2.b) AS c1 FROM t2) WINDOW w1 AS ();
