-- engine: turso
-- origin: grown
-- transitions: first_match several_tables | first_match several_tables |  |  |  |  | first_match | several_tables | several_tables | several_tables | first_match | first_match |  |  | first_match | first_match | several_tables | several_tables | several_tables | several_tables |  | several_tables | several_tables |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, n numeric(9, 2));
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, rent numeric(9, 2));
INSERT INTO items VALUES (2, 1, 2, -1.50), (4, -1, 2, -1.50), (5, 1, 1, 2.25), (1, 0, 1, 0.50), (7, -1, 1, 0.00), (6, 3, 3, 0.50);
INSERT INTO sites VALUES (2, 3, 2, 0.50), (4, 3, 0, 0.50), (3, 3, 2, 1.00);
-- view v1
SELECT sid, y, rent FROM sites WHERE k = 3;
-- view v2
SELECT r1.id, r1.k, r1.n, r2.id AS c1 FROM items AS r1 JOIN items AS r2 USING (x);
-- step
UPDATE items SET x = x + 2 WHERE k = 1;
-- step
-- skip: v2
UPDATE sites SET rent = -1.50 WHERE rent = 0.50;
-- step
INSERT INTO sites VALUES (1, 3, -1, 0.00);
-- step
-- skip: v1
DELETE FROM items WHERE id = 5;
-- step
-- skip: v2
DELETE FROM sites WHERE sid BETWEEN 1 AND 3;
-- step
-- skip: v1
INSERT INTO items VALUES (8, -1, 2, -1.50);
-- step
INSERT INTO items VALUES (3, 0, -1, 0.00), (9, 2, -1, 0.50);
-- step
-- skip: v1
BEGIN;
INSERT INTO items VALUES (5, -1, -1, 2.25);
-- step
-- skip: v1
INSERT INTO sites VALUES (1, 2, -1, 1.00), (3, 1, 1, 0.50);
-- step
-- skip: v1
COMMIT;
INSERT INTO sites VALUES (0, 1, 1, 0.50);
-- step
-- skip: v1
DELETE FROM items WHERE x = 1;
-- step
-- skip: v1
INSERT INTO items VALUES (1, 0, 1, 0.50), (7, -1, 1, 0.00);
-- step
-- skip: v1
DELETE FROM items WHERE n = -1.50;
-- step
DELETE FROM sites WHERE sid = 4;
-- step
-- skip: v1
DELETE FROM items WHERE x = 3;
-- step
-- skip: v1
INSERT INTO items VALUES (6, 3, 3, 0.50);
-- step
INSERT INTO items VALUES (2, 2, 3, 2.25);
-- step
-- skip: v1
DELETE FROM items WHERE id = 6;
-- step
-- skip: v1
INSERT INTO items VALUES (8, 1, -1, 10.00);
-- step
UPDATE sites SET rent = 2.25 WHERE sid = 0;
UPDATE items SET n = 1.00 WHERE id = 9;
-- step
-- skip: v1
INSERT INTO items VALUES (10, 3, -1, 0.00);
-- step
-- skip: v2
UPDATE sites SET y = 1, rent = 2.25 WHERE sid = 1;
-- step
-- skip: v1
UPDATE items SET k = 1 WHERE id = 10;
-- step
DELETE FROM sites WHERE sid = 0;
