-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE COLLATION caseless (provider = icu, locale = 'und-u-ks-level2', deterministic = false);
CREATE TABLE t1 (a text COLLATE caseless);
INSERT INTO t1 VALUES ('b');
-- view v1
SELECT a FROM t1 GROUP BY a;
-- step
INSERT INTO t1 VALUES ('B');
