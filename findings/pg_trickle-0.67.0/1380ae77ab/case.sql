-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (4);
-- view v1
SELECT c1 FROM (SELECT a FROM t1) AS r1(c1);
-- step
DELETE FROM t1;
