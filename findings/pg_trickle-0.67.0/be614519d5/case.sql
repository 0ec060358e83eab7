-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 ("K" int, b int);
-- view v1
SELECT sum(("K" - b)) AS c1 FROM t1;
-- step
INSERT INTO t1 VALUES (2, 1);
