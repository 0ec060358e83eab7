-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (1), (1);
-- view v1
SELECT count(*) AS c1 FROM t1 GROUP BY a;
-- step
UPDATE t1 SET a = 2;
UPDATE t1 SET a = 1;
