-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t2 VALUES (2);
CREATE VIEW pv1 AS SELECT a FROM t1;
-- view v1
SELECT t2.b FROM t2 WHERE EXISTS(SELECT 1 FROM pv1);
-- step
INSERT INTO t1 VALUES (8);
