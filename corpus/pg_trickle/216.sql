-- engine: pg_trickle
-- origin: grown
-- transitions: first_match several_tables | first_match | first_match from_null to_null | key_changed | first_match | first_match rollback several_tables
-- setup
CREATE TABLE items ("id x" int PRIMARY KEY, k int, "X" int);
CREATE TABLE stock ("id x" int PRIMARY KEY, k int, "X" int, f float8);
CREATE TABLE sites (sid int PRIMARY KEY, k int);
-- view v4 IMMEDIATE
SELECT r1.k FROM items AS r1 UNION SELECT r2.k FROM items AS r2;
-- step
-- skip: v4
INSERT INTO sites VALUES (1, 1);
INSERT INTO stock VALUES (1, 1, NULL, 0.5), (2, 1, 2, 2.0);
-- step
-- skip: v4
DELETE FROM stock WHERE f = 2.0;
INSERT INTO stock VALUES (3, 1, 1, 0.5);
-- step
-- skip: v4
UPDATE stock SET "X" = 1 WHERE "id x" = 1;
UPDATE stock SET "X" = NULL WHERE "id x" = 1;
UPDATE stock SET "X" = 3 WHERE "id x" = 1;
-- step
-- skip: v4
UPDATE stock SET "id x" = 6 WHERE "id x" = 3;
-- step
-- fails
INSERT INTO items VALUES (2, NULL, 0), (4, 1, NULL), ('oops', NULL, 2);
INSERT INTO stock VALUES (5, 1, 1, 2.0);
-- step
BEGIN;
UPDATE stock SET "X" = 3 WHERE "id x" = 5;
DELETE FROM stock WHERE "id x" = 1;
INSERT INTO stock VALUES (1, 1, NULL, 0.5);
ROLLBACK;
INSERT INTO items VALUES (2, 1, 3), (3, 1, 3);
