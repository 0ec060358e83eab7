-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (8);
-- view v1
SELECT count(*) AS c1 FROM t1;
-- step
DELETE FROM t1;
