-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (b int, c int);
INSERT INTO t1 VALUES (2, 1);
INSERT INTO t2 VALUES (2, 1);
-- view v1
SELECT count(*) AS c1 FROM t1 WHERE (b, a) IN (SELECT c, b FROM t2);
-- step
DELETE FROM t1;
