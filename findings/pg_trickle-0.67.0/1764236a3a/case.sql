-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a TIMESTAMPTZ, b TIMESTAMP, c TIMESTAMPTZ);
INSERT INTO t1 VALUES ('2001-02-03 23:30:00+00', '2001-02-03 04:05:06', '2001-02-03 23:30:00+00');
-- view v1
SELECT a, c FROM (SELECT a, c, lead(c, 2) OVER () AS c1 FROM t1) AS r1;
-- step
UPDATE t1 SET b = b;
