-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (NULL, 0), (4, 1);
-- view v1
SELECT covar_samp(b, a) AS c1 FROM t1;
-- step
INSERT INTO t1 VALUES (0, 0);
