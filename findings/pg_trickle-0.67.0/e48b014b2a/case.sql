-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 ("f x" int);
-- view v1
SELECT avg("f x") AS c1 FROM t1;
