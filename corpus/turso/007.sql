-- engine: turso
-- origin: grown
-- transitions: |  |  |  |  | first_match several_tables | first_match several_tables | first_match several_tables |  | last_match several_tables | last_match several_tables | last_match several_tables |  |  | last_match several_tables | last_match several_tables | last_match several_tables |  | first_match several_tables | first_match several_tables |  | several_tables | several_tables | several_tables |  |  |  |  | last_match |  |  |  |  |  |  |  |  |  |  |  | rollback | rollback | rollback | rollback
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, "x x" int);
CREATE TABLE stock (id int PRIMARY KEY, k int, "x x" int, f float8);
INSERT INTO items VALUES (4, 3, 1), (1, -1, 1);
INSERT INTO stock VALUES (1, 3, 1, -1.5), (2, 3, 1, -1.5), (4, 0, 1, -2.5), (6, 0, 1, -1.5), (5, 2, 2, -2.5), (7, -1, 1, 1.0), (10, 3, 1, 0.5), (3, 0, 1, -2.5);
-- view v1
SELECT DISTINCT r1.id, r1.k, r2.k AS c1 FROM stock AS r1 JOIN items AS r2 ON r1."x x" = r2."x x";
-- view v3
SELECT DISTINCT CAST(r1.id AS bigint) AS id, r1.k FROM stock AS r1 WHERE r1.k <> 1;
-- step
DELETE FROM stock WHERE id = 4;
-- step
INSERT INTO stock VALUES (4, 0, 1, -2.5);
-- step
UPDATE stock SET k = 0 WHERE "x x" = 1;
-- step
-- skip: v1
DELETE FROM stock WHERE id = 5;
-- step
INSERT INTO stock VALUES (8, 0, 1, -2.5);
-- step
-- skip: v1
INSERT INTO items VALUES (5, 1, 2);
-- step
-- skip: v3
INSERT INTO stock VALUES (5, 1, 2, 2.25);
-- step
DELETE FROM stock WHERE id = 7;
-- step
-- skip: v3
UPDATE stock SET "x x" = "x x" + 1 WHERE id = 10;
-- step
UPDATE stock SET k = 0 WHERE k = 1;
-- step
-- skip: v3
UPDATE stock SET f = -1.5 WHERE id = 3;
INSERT INTO items VALUES (3, 1, 1);
-- step
DELETE FROM stock WHERE "x x" = 1;
-- step
-- skip: v3
-- reconnect
UPDATE stock SET "x x" = -1 WHERE id = 10;
-- step
-- skip: v1
DELETE FROM stock WHERE id = 10;
-- step
INSERT INTO stock VALUES (3, 1, 3, 1.0);
INSERT INTO stock VALUES (6, 2, 2, -2.5);
-- step
-- skip: v3
DELETE FROM items WHERE id = 5;
-- step
-- skip: v1, v3
DELETE FROM items WHERE id = 4;
-- step
-- skip: v1
DELETE FROM stock WHERE id = 5;
-- step
INSERT INTO stock VALUES (4, 1, 1, 1.0);
-- step
INSERT INTO items VALUES (4, 1, 1);
INSERT INTO stock VALUES (-1, 2, 1, 0.5);
-- step
-- skip: v1
INSERT INTO stock VALUES (7, 2, -1, -1.5);
-- step
-- skip: v1
INSERT INTO stock VALUES (5, 0, 2, -1.5);
-- step
-- skip: v3
DELETE FROM stock WHERE id = 4;
-- step
-- skip: v3
DELETE FROM items WHERE id = 1;
-- step
-- skip: v1
BEGIN;
DELETE FROM stock WHERE k = 0;
-- step
INSERT INTO stock VALUES (2, 1, 1, 1.0);
-- step
COMMIT;
-- step
-- skip: v1
INSERT INTO stock VALUES (8, 2, 0, -1.5);
-- step
-- skip: v3
DELETE FROM items WHERE k = 1;
-- step
-- skip: v1
INSERT INTO stock VALUES (10, 2, 3, -0.5);
-- step
-- skip: v1
INSERT INTO stock VALUES (1, 1, 3, 1.0);
INSERT INTO stock VALUES (4, 0, 3, 2.25);
-- step
-- skip: v1
UPDATE stock SET f = -0.5 WHERE "x x" = 3;
DELETE FROM stock WHERE id = -1;
-- step
-- skip: v3
UPDATE stock SET "x x" = "x x" + 1 WHERE id = 6;
-- step
-- skip: v1, v3
UPDATE stock SET f = -0.5 WHERE "x x" = 0;
-- step
-- skip: v1
DELETE FROM stock WHERE f = -0.5;
-- step
-- skip: v1
INSERT INTO stock VALUES (3, 0, 2, -2.5);
-- step
-- skip: v1
INSERT INTO stock VALUES (8, 2, 2, -1.5);
-- step
-- skip: v1
UPDATE stock SET k = 1 WHERE id = 6;
-- step
-- skip: v1
UPDATE stock SET k = 1 WHERE id = 8;
-- step
-- skip: v1
UPDATE stock SET k = k WHERE id = 2;
-- step
UPDATE stock SET "x x" = -1 WHERE "x x" = 1;
BEGIN;
DELETE FROM stock WHERE id = 3;
-- step
-- skip: v1
INSERT INTO stock VALUES (3, 0, 3, -2.5);
-- step
-- skip: v1
UPDATE stock SET k = 2 WHERE "x x" = 3;
-- step
ROLLBACK;
