-- engine: turso
-- origin: grown
-- transitions: first_match several_tables | first_match several_tables |  | last_match |  | first_match several_tables | first_match several_tables | first_match rollback several_tables | first_match rollback | first_match rollback | first_match several_tables | first_match several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, s text);
CREATE TABLE sites (k int, y int, z int, big bigint NOT NULL CHECK (big <> -7));
-- view v1
(SELECT r1.z FROM sites AS r1 WHERE r1.big IS NOT NULL UNION SELECT r2.z FROM sites AS r2) UNION SELECT items.k AS z FROM items;
-- step
INSERT INTO items VALUES (3, -1, 'B');
-- step
INSERT INTO sites VALUES (0, 0, -1, 2), (0, 2, 2, 3);
-- step
DELETE FROM sites WHERE z = 2;
-- step
DELETE FROM sites WHERE z = -1;
DELETE FROM items WHERE id = 3;
-- step
INSERT INTO items VALUES (3, 2, 'B');
-- step
DELETE FROM items WHERE id = 3;
-- step
INSERT INTO sites VALUES (3, 1, 3, 0);
-- step
UPDATE sites SET big = 2 WHERE k = 3 AND y = 1 AND z = 3 AND big = 0;
BEGIN;
INSERT INTO sites VALUES (1, -1, 1, 3);
-- step
UPDATE sites SET z = 0 WHERE k = 3 AND y = 1 AND z = 3 AND big = 2;
-- step
ROLLBACK;
-- step
INSERT INTO sites VALUES (-1, 3, 0, 1), (-1, 1, 0, 1);
-- step
INSERT INTO items VALUES (4, 0, 'B');
UPDATE sites SET big = 2 WHERE big = 1;
INSERT INTO items VALUES (1, 0, 'ab'), (3, 0, 'b'), (5, 0, 'ab');
INSERT INTO sites VALUES (2, 2, 1, 0), (0, 3, 0, 3);
