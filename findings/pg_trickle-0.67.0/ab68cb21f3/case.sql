-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (NULL);
-- view v1
SELECT * FROM t1 AS r1 WHERE NOT EXISTS(SELECT 1 FROM t1 AS r2 WHERE r2.a = r1.a);
-- step
DELETE FROM t1;
