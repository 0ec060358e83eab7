-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (a int);
INSERT INTO t1 VALUES (1);
INSERT INTO t2 VALUES (4);
-- view v1
SELECT r1.a FROM t1 AS r1 WHERE r1.a <> (SELECT count(*) AS c1 FROM t2) UNION ALL SELECT r2.a FROM t1 AS r2;
-- step
INSERT INTO t2 VALUES (1);
