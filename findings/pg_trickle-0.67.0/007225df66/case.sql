-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TYPE mood AS ENUM ('sad', 'calm', 'glad');
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b mood[], c int);
-- view v1
SELECT t1.a FROM t1 JOIN t2 ON t2.c <> 2;
-- step
INSERT INTO t2 VALUES ('{calm,glad}', 3);
