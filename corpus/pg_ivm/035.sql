-- engine: pg_ivm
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
UPDATE stock SET x = NULL WHERE x = 1;
-- step
UPDATE items SET k = 1 WHERE id % 3 = 0;
-- step
DELETE FROM sites WHERE y = 2;
