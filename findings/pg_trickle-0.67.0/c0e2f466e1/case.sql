-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b text);
CREATE TABLE t2 (c int);
INSERT INTO t1 VALUES (5, 'ab'), (4, 'ab');
INSERT INTO t2 VALUES (3);
-- view v1
SELECT t1.b FROM t1, LATERAL (SELECT t2.c FROM t2) AS r1;
-- step
DELETE FROM t1 WHERE a = 4;
