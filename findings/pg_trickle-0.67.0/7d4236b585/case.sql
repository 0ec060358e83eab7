-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (b int PRIMARY KEY);
INSERT INTO t1 VALUES (4);
INSERT INTO t2 VALUES (1), (2);
-- view v1
SELECT count(*) AS c1 FROM (SELECT t1.a, t2.b FROM t1 LEFT JOIN t2 ON TRUE) AS r1;
-- step
DELETE FROM t2;
