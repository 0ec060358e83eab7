-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
-- view v1
SELECT t2.b, t1.a FROM t1 CROSS JOIN t2;
-- step
INSERT INTO t1 VALUES (2);
ALTER TABLE t1 RENAME COLUMN a TO k_new;
