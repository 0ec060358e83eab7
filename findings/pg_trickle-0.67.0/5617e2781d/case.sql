-- engine: pg_trickle
-- origin: grown
-- mode: IMMEDIATE
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int);
INSERT INTO t1 VALUES (6, 3);
-- view v1
SELECT count(*) AS c1 FROM t1 HAVING count(*) = 2;
-- step
INSERT INTO t1 VALUES (1, 2) ON CONFLICT (a) DO UPDATE SET b = excluded.b;
