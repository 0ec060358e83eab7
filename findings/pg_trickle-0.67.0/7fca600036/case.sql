-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a text, b text);
-- view v1
SELECT a, b FROM t1;
-- step
INSERT INTO t1 VALUES (('a' || chr(30) || 'a'), 'a'), ('a', ('a' || chr(30) || 'a'));
