-- engine: turso
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int);
INSERT INTO items VALUES (1, 1, 3), (2, 1, 3), (3, 1, 3), (4, NULL, NULL), (5, 1, 3);
INSERT INTO stock VALUES (1, 1, 1), (2, NULL, 3), (3, 3, 1), (4, NULL, 2), (5, 1, 3), (6, 1, 1);
INSERT INTO sites VALUES (1, 2, 3), (2, 2, 1), (3, 2, 1);
INSERT INTO notes VALUES (1, 2, NULL, 3), (2, NULL, NULL, 2), (3, 3, 1, 1), (4, 1, 1, 1), (5, 2, 2, 2);
-- view v1
SELECT i.x, count(*) AS c FROM items i JOIN sites t ON i.k = t.k JOIN notes e ON e.u = t.y JOIN stock o ON o.k = e.w JOIN items j ON j.k = o.x GROUP BY i.x;
-- step
INSERT INTO items VALUES (6, 3, 2), (7, 2, NULL);
UPDATE sites SET k = NULL WHERE k = 1;
-- step
UPDATE stock SET k = 2 WHERE k = 2;
-- step
INSERT INTO items VALUES (8, NULL, NULL), (9, 2, 3), (10, NULL, NULL);
-- step
UPDATE items SET k = 1 WHERE id % 3 = 0;
-- step
DELETE FROM sites WHERE y = 2;
-- step
UPDATE items SET k = NULL WHERE x = 2;
INSERT INTO stock VALUES (7, NULL, 3), (8, 2, 3);
UPDATE stock SET k = 1 WHERE k = 1;
INSERT INTO items VALUES (11, NULL, 1), (12, 1, NULL);
-- step
UPDATE items SET x = 2 WHERE id % 3 = 2;
-- step
DELETE FROM sites WHERE sid % 3 = 1;
UPDATE items SET x = 3 WHERE id % 3 = 2;
-- step
UPDATE items SET k = 2 WHERE id % 3 = 0;
DELETE FROM items WHERE x = 2;
-- step
INSERT INTO items VALUES (15, 1, 1), (16, 2, 1), (17, 1, 1);
UPDATE sites SET y = 3 WHERE sid % 3 = 1;
INSERT INTO stock VALUES (9, 2, 3), (10, 3, 2);
DELETE FROM sites WHERE y IS NULL;
-- step
UPDATE items SET k = NULL WHERE k IS NULL;
-- step
DELETE FROM items WHERE k IS NULL;
INSERT INTO stock VALUES (11, 3, 1), (12, 2, NULL), (13, 3, 1);
-- step
UPDATE items SET k = 2 WHERE id % 3 = 2;
INSERT INTO items VALUES (18, NULL, 1), (19, 2, 3), (20, NULL, 1);
DELETE FROM sites WHERE sid % 3 = 0;
UPDATE stock SET x = 2 WHERE x = 2;
-- step
DELETE FROM notes WHERE u = 3;
-- step
UPDATE notes SET sid = 3 WHERE w = 3;
-- step
UPDATE items SET k = 3 WHERE id % 3 = 2;
