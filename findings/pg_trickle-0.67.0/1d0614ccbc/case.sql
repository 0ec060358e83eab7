-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
SET pg_trickle.cdc_trigger_mode = 'row';
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (4, 1);
-- view v1
SELECT 1 AS c1 FROM t1;
-- step
ALTER TABLE t1 RENAME COLUMN b TO k_new;
DELETE FROM t1;
