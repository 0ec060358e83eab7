-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a JSONB);
-- view v1
SELECT mode() WITHIN GROUP (ORDER BY a) AS c1 FROM t1 HAVING (mode() WITHIN GROUP (ORDER BY a)) <= ((mode() WITHIN GROUP (ORDER BY a)) #- CAST('{a}' AS TEXT[]));
-- step
INSERT INTO t1 VALUES ('{"a": 1}');
