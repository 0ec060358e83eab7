-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t1 VALUES (1);
-- view v1
SELECT r1.b FROM t1 CROSS JOIN (SELECT t2.b FROM t2 WHERE t2.b <= 1) AS r1;
-- step
DELETE FROM t1;
