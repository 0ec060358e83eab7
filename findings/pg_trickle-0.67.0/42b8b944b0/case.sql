-- engine: pg_trickle
-- origin: tpch/q22
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t2 VALUES (3);
-- view v1
SELECT sum(t1.a) AS c1, (SELECT t2.b FROM t2) AS c2 FROM t1;
-- step
DELETE FROM t2;
