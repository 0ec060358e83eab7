-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int PRIMARY KEY);
INSERT INTO t1 VALUES (2);
-- view v1
SELECT a FROM t1;
-- step
-- fails
INSERT INTO t1 VALUES (6), (2);
