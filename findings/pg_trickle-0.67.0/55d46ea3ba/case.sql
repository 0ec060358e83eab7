-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b text);
CREATE TABLE t2 (a int PRIMARY KEY, b text);
INSERT INTO t1 VALUES (0, 'B');
INSERT INTO t2 VALUES (3, NULL);
-- view v1
SELECT DISTINCT b FROM t1 WHERE NOT EXISTS(SELECT 1 FROM t2 WHERE b = b);
-- step
DELETE FROM t2;
