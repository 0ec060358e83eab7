-- engine: pg_trickle
-- origin: grown
-- transitions: several_tables | several_tables | from_null several_tables | several_tables | several_tables | several_tables
-- setup
CREATE TABLE region (r_regionkey int PRIMARY KEY, r_name text, r_comment text);
CREATE TABLE nation (n_nationkey int PRIMARY KEY, n_name text);
INSERT INTO region VALUES (3, 'a', 'a'), (1, 'B', 'ab'), (2, 'ab', 'a'), (6, 'a', 'b'), (5, NULL, 'B'), (4, 'ab', 'b');
INSERT INTO nation VALUES (2, 'b'), (1, NULL);
-- view v1 IMMEDIATE
SELECT r_regionkey, r_name, c1 FROM (SELECT r_regionkey, r_name, EXISTS(SELECT 1 FROM nation) AS c1 FROM region) AS r3 WHERE r_name IS NOT NULL;
-- step
INSERT INTO nation VALUES (5, 'B');
-- step
INSERT INTO region VALUES (9, 'ab', NULL);
-- step
UPDATE nation SET n_name = 'b' WHERE n_nationkey = 1;
BEGIN;
UPDATE nation SET n_name = 'a' WHERE n_nationkey = 5;
UPDATE nation SET n_name = 'b' WHERE n_nationkey = 5;
UPDATE nation SET n_name = 'ab' WHERE n_nationkey = 5;
UPDATE nation SET n_name = 'B' WHERE n_nationkey = 5;
UPDATE nation SET n_name = 'ab' WHERE n_nationkey = 5;
UPDATE nation SET n_name = 'ab' WHERE n_nationkey = 5;
-- step
UPDATE nation SET n_name = 'a' WHERE n_nationkey = 5;
-- step
UPDATE nation SET n_name = 'a' WHERE n_nationkey = 5;
DELETE FROM region WHERE r_regionkey = 3;
-- step
DELETE FROM region WHERE r_regionkey = 1;
