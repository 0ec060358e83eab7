-- engine: turso
-- origin: grown
-- transitions: |  | from_null key_changed | from_null | key_changed several_tables | key_changed several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, x int, s text, n numeric(9, 2));
CREATE TABLE sites (sid int PRIMARY KEY, y int, z int, big bigint);
INSERT INTO items VALUES (1, 0, NULL, -1.50), (3, 2, 'ab', 0.00), (4, 1, 'a', 0.50);
INSERT INTO sites VALUES (2, -1, 2, 1), (3, 0, 2, 1), (5, 0, 2, -1), (6, 1, 0, -1), (4, 0, NULL, NULL), (1, 3, 2, 3);
-- view v3
SELECT DISTINCT s, n FROM items WHERE x <> 1;
-- step
-- skip: v3
DELETE FROM sites WHERE sid BETWEEN 2 AND 4;
-- step
-- skip: v3
DELETE FROM sites WHERE sid BETWEEN 5 AND 6;
-- step
-- skip: v3
UPDATE sites SET sid = 4 WHERE sid = 1;
INSERT INTO sites VALUES (1, NULL, 1, NULL);
DELETE FROM sites WHERE sid = 4;
-- step
UPDATE sites SET big = 0 WHERE sid = 1;
-- step
-- skip: v3
INSERT INTO sites VALUES (2, -1, 2, -1);
-- step
UPDATE items SET id = 5 WHERE id = 1;
DELETE FROM items WHERE id = 5;
