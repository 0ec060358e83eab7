-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int);
INSERT INTO t1 VALUES (2, -1);
-- view v1
SELECT min(a) AS c1 FROM t1;
-- step
INSERT INTO t1 VALUES (2, 3), (7, 1) ON CONFLICT (a) DO UPDATE SET b = excluded.b;
