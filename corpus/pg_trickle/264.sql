-- engine: pg_trickle
-- origin: grown
-- settings: default
-- transitions: | first_match several_tables |  |  | key_changed several_tables | several_tables
-- setup
CREATE TABLE items (id int, x int, n numeric(9, 2), PRIMARY KEY (id, x));
CREATE TABLE notes (nid int, sid int, u int, w int, tag text, body text, PRIMARY KEY (nid, tag));
INSERT INTO items VALUES (1, 2, 1.00), (2, 4, 1.00), (1, 4, 1.00), (3, -1, 1.00), (4, 6, 1.00), (7, 1, 0.00), (2, 3, 2.25);
INSERT INTO notes VALUES (2, 2, NULL, NULL, 'k4', 'ab'), (4, 0, 4, NULL, 'b', 'B'), (6, 1, NULL, 3, 'b', 'a'), (2, NULL, 4, 1, 'k7', 'b'), (1, NULL, -1, 1, 'k6', 'ab');
-- view v3 AUTO
SELECT nid, sid, u FROM notes WHERE u > 3;
-- step
INSERT INTO items VALUES (1, 1, 1.00), (9, 7, 1.00), (-1, 2, 1.00);
INSERT INTO notes VALUES (8, 3, 4, -1, 'k5', 'a');
DELETE FROM notes WHERE nid = 1 AND tag = 'k6';
-- step
-- skip: v3
UPDATE notes SET sid = 2 WHERE sid = 1;
UPDATE items SET n = -1.50 WHERE id = 1 AND x = 2;
DELETE FROM items WHERE id = 1 AND x = 1;
UPDATE items SET n = 0.50 WHERE x = 2;
-- step
INSERT INTO notes VALUES (9, NULL, NULL, -1, 'k5', 'b'), (5, NULL, 1, 1, 'k4', 'b');
-- step
-- skip: v3
DELETE FROM items WHERE id = 7 AND x = 1;
-- step
-- skip: v3
UPDATE notes SET tag = 'k11' WHERE nid = 2 AND tag = 'k4';
DELETE FROM notes WHERE nid = 9;
DELETE FROM items WHERE id = 2;
-- step
INSERT INTO notes VALUES (7, 1, 2, 2, 'ab', NULL), (6, NULL, 1, 2, 'k6', 'a');
UPDATE notes SET sid = 2 WHERE nid = 8 AND tag = 'k5';
INSERT INTO items VALUES (1, 1, 1.00), (9, 1, 0.50);
