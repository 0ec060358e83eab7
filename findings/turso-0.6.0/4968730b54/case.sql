-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (3);
-- view v1
SELECT max(a) AS c1 FROM t1;
-- step
DELETE FROM t1;
