-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (2), (NULL);
-- view v1
SELECT jsonb_agg(a) AS c1 FROM t1;
-- step
DELETE FROM t1 WHERE a IS NULL;
