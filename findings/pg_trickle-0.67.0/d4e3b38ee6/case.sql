-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TYPE mood AS ENUM ('sad', 'calm', 'glad');
CREATE TABLE t1 (a mood[]);
INSERT INTO t1 VALUES ('{calm,glad}');
-- view v1
SELECT coalesce(a, CAST('{calm}' AS mood[])) AS c1 FROM t1;
-- step
DELETE FROM t1;
