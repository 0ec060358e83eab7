-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a numeric(9, 2));
INSERT INTO t1 VALUES (2.25);
-- view v1
SELECT avg(round(a, 1)) AS c1 FROM t1;
