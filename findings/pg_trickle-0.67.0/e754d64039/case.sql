-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (b text, c text, PRIMARY KEY (b, c));
INSERT INTO t1 VALUES (2);
-- view v1
SELECT t1.a, t2.b, t2.c FROM t1 JOIN t2 ON TRUE;
-- step
INSERT INTO t2 VALUES (('a' || chr(30) || 'a'), 'a'), ('a', ('a' || chr(30) || 'a'));
