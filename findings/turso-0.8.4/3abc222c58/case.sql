-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int);
-- view v1
SELECT DISTINCT count(*) AS c1, b FROM t1 GROUP BY b;
-- step
BEGIN;
INSERT INTO t1 VALUES (6, 3);
DELETE FROM t1;
COMMIT;
INSERT INTO t1 VALUES (4, 3);
DELETE FROM t1;
