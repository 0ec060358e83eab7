-- engine: pg_trickle
-- origin: grown
-- mode: IMMEDIATE
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t2 VALUES (4);
-- view v1
SELECT t2.b, r1.a FROM t2 JOIN LATERAL (SELECT t1.a FROM t1) AS r1 ON TRUE;
-- step
INSERT INTO t1 VALUES (8);
