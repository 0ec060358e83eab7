-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (3);
-- view v1
SELECT a, row_number() OVER w1 AS c1 FROM t1 WINDOW w1 AS (PARTITION BY a);
-- step
INSERT INTO t1 VALUES (5);
