-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int);
INSERT INTO t1 VALUES (1, 3);
-- view v1
SELECT max(b) AS c1 FROM t1;
-- step
INSERT INTO t1 VALUES (1, 1), (3, 3) ON CONFLICT (a) DO UPDATE SET b = excluded.b;
