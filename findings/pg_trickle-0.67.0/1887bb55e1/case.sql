-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (b int);
INSERT INTO t3 VALUES (3);
-- view v1
SELECT t2.b FROM t2 NATURAL JOIN (t3 CROSS JOIN t1);
-- step
DELETE FROM t3;
