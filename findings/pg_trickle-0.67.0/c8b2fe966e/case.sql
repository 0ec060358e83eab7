-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b TIMESTAMPTZ, c TIMESTAMP);
INSERT INTO t1 VALUES (3, '2001-02-03 23:30:00+00', '2001-02-03 04:05:06');
-- view v1
SELECT a FROM (SELECT a, b, count(*) OVER () AS c1 FROM t1) AS r1;
-- step
UPDATE t1 SET c = c;
