-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (0);
-- view v1
SELECT jsonb_agg(a ORDER BY a) AS c1 FROM t1;
-- step
INSERT INTO t1 VALUES (NULL);
