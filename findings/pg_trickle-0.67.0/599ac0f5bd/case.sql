-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t2 VALUES (NULL);
-- view v1
SELECT count(*) FILTER(WHERE t2.b <> 1) AS c1 FROM t2 UNION ALL SELECT t1.a AS c1 FROM t1;
