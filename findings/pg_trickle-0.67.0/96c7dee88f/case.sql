-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a text);
INSERT INTO t1 VALUES ('{"a": 1}');
-- view v1
SELECT count(6 % (r1.c2 - 1)) AS c1 FROM t1 CROSS JOIN json_table(t1.a, '$[*]' columns(place FOR ORDINALITY, item text PATH '$')) AS r1(c2, c3) WHERE r1.c2 > 1;
-- step
DELETE FROM t1;
