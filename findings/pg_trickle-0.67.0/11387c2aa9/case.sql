-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (1);
-- view v1
SELECT CASE count(*) OVER () WHEN 1 THEN 1 END AS c1 FROM t1;
-- step
DELETE FROM t1;
