-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES ('B');
-- view v1
SELECT count(a) AS c1 FROM t1;
-- step
INSERT INTO t1 VALUES (NULL);
