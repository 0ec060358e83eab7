-- engine: pg_trickle
-- origin: grown
-- transitions: several_tables |  |  |  |  |
-- mode: DIFFERENTIAL
-- setup
SET pg_trickle.delta_enable_nestloop = 'off';
SET pg_trickle.analyze_before_delta = 'off';
CREATE TABLE region (r_regionkey int PRIMARY KEY, r_name text);
CREATE TABLE nation (n_nationkey int PRIMARY KEY, n_name text);
CREATE INDEX ON nation (n_name);
INSERT INTO region VALUES (1, 'a'), (3, 'a'), (4, 'a');
INSERT INTO nation VALUES (4, 'B'), (5, 'ab');
-- view v1 DIFFERENTIAL
SELECT r_regionkey, r_name, EXISTS(SELECT 1 FROM nation AS r2) AS c1, upper((SUBSTRING(upper(r_name) FROM 1 FOR 1))) AS c2 FROM region AS r1;
-- step
UPDATE region SET r_name = 'b' WHERE r_regionkey = 3;
DELETE FROM nation WHERE n_nationkey = 4;
-- step
BEGIN;
UPDATE region SET r_name = 'b' WHERE r_regionkey = 1;
DELETE FROM region WHERE r_regionkey = 1;
DELETE FROM region WHERE r_regionkey = 4;
COMMIT;
-- step
UPDATE region SET r_name = 'B' WHERE r_regionkey = 3;
-- step
BEGIN;
DELETE FROM nation WHERE n_nationkey = 5;
INSERT INTO nation VALUES (2, 'a');
COMMIT;
INSERT INTO region VALUES (5, 'ab');
-- step
INSERT INTO region VALUES (1, 'ab');
-- step
INSERT INTO nation VALUES (3, 'ab');
UPDATE region SET r_name = 'a' WHERE r_regionkey = 5;
