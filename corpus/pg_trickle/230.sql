-- engine: pg_trickle
-- origin: grown
-- transitions: first_match | first_match last_match | first_match last_match | first_match last_match | first_match last_match |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int) PARTITION BY RANGE (nid);
CREATE TABLE notes_low PARTITION OF notes FOR VALUES FROM (MINVALUE) TO (4);
CREATE TABLE notes_high PARTITION OF notes FOR VALUES FROM (4) TO (MAXVALUE);
INSERT INTO items VALUES (3, 1), (4, 2), (0, 1), (1, 1);
INSERT INTO notes VALUES (4, 2, 1, 3), (2, 2, 0, 0);
-- view v1 DIFFERENTIAL
SELECT * FROM items AS r1;
-- view v2 DIFFERENTIAL
SELECT id, k, w FROM items JOIN notes ON k = u AND id = w;
-- step
-- skip: v2
INSERT INTO items VALUES (8, 1);
UPDATE items SET k = k + -1 WHERE id = 1;
-- step
-- skip: v1
DELETE FROM notes WHERE w = 3;
-- step
-- skip: v1
INSERT INTO notes VALUES (4, 2, 1, 3);
-- step
UPDATE notes SET w = 1 WHERE u = 1;
-- step
UPDATE notes SET u = 1 WHERE nid = 2;
UPDATE notes SET u = 0;
-- step
-- skip: v2
INSERT INTO items VALUES (5, 1);
DELETE FROM items WHERE id = 3;
INSERT INTO items VALUES (3, 1);
DELETE FROM items WHERE id = 8;
