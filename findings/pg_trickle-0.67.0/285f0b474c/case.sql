-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a boolean);
-- view v1
SELECT greatest(CASE WHEN (count(*) = 3) THEN count(*) END, count(*) FILTER(WHERE a)) AS c1 FROM t1;
-- step
INSERT INTO t1 VALUES (FALSE);
