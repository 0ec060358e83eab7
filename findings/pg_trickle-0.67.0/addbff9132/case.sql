-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (a int, b boolean);
INSERT INTO t1 VALUES (2);
INSERT INTO t2 VALUES (3, TRUE), (1, FALSE);
-- view v1
SELECT t2.b, last_value(t2.b) OVER w1 AS c1 FROM t2 WHERE NOT EXISTS(SELECT 1 FROM t1) WINDOW w1 AS (PARTITION BY t2.a);
-- step
DELETE FROM t1;
