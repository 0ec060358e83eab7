-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT min(a) AS c1 FROM t1;
-- step
INSERT INTO t1 VALUES (1);
ALTER TABLE t1 RENAME TO stock_moved;
