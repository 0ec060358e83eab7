-- engine: pg_trickle
-- origin: grown
-- settings: default
-- transitions: |  |  |  |  | to_null
-- setup
CREATE TABLE nation (n_nationkey int PRIMARY KEY, n_name text, n_comment text);
INSERT INTO nation VALUES (4, 'B', 'ab'), (3, '', 'a"b'), (5, '%', '$1');
-- view v1 AUTO
SELECT n_nationkey, n_name, n_comment FROM nation WHERE (n_nationkey = 3) <> TRUE;
-- step
BEGIN;
UPDATE nation SET n_name = 'B' WHERE n_comment = 'a"b';
SAVEPOINT p;
INSERT INTO nation VALUES (2, 'b', 'B');
INSERT INTO nation VALUES (1, 'a', 'a'), (6, 'a', 'B'), (8, 'a', 'null'), (0, 'a', 'null');
-- refresh
ROLLBACK TO p;
DELETE FROM nation WHERE n_comment = '$1';
COMMIT;
-- step
INSERT INTO nation SELECT g % 1000000, 'b', 'b' FROM generate_series(1000, 1199) AS numbers(g);
-- step
-- skip: v1
-- create: v1_1 AUTO
SELECT n_nationkey, n_name, n_comment FROM nation WHERE (n_nationkey = 3) <> TRUE;
-- step
DELETE FROM nation WHERE n_name = 'b';
-- drop: v1_1
INSERT INTO nation VALUES (5, 'a"b', 'ab');
-- step
DELETE FROM nation WHERE n_nationkey = 4;
-- step
INSERT INTO nation VALUES (0, 'a"b', 'ab');
UPDATE nation SET n_comment = NULL WHERE n_nationkey = 3;
INSERT INTO nation VALUES (7, 'B', 'NULL');
