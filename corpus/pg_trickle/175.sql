-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int);
INSERT INTO items VALUES (1, 2, 2), (2, NULL, NULL), (3, 3, 3), (4, 2, 1), (5, 3, NULL);
INSERT INTO stock VALUES (1, NULL, NULL), (2, 1, 1), (3, 3, 1), (4, 1, 2), (5, NULL, NULL);
INSERT INTO sites VALUES (1, 1, 1), (2, 1, NULL), (3, 3, 2), (4, 1, 2), (5, 1, 1), (6, 1, 1);
INSERT INTO notes VALUES (1, 1, 1, 3), (2, 3, 1, 3), (3, 2, 1, 1);
-- view v1 IMMEDIATE
SELECT i.x, count(*) AS c FROM items i JOIN sites t ON i.k = t.k JOIN notes e ON e.u = t.y JOIN stock o ON o.k = e.w JOIN items j ON j.k = o.x GROUP BY i.x;
-- step
UPDATE stock SET x = NULL WHERE id % 3 = 2;
-- step
UPDATE items SET x = NULL WHERE id % 3 = 0;
INSERT INTO sites VALUES (7, 2, 3), (8, 3, 3);
-- step
UPDATE items SET k = 3 WHERE x = 1;
UPDATE sites SET k = NULL WHERE y = 3;
-- step
INSERT INTO sites VALUES (9, 3, 1), (10, 3, 3);
-- step
UPDATE notes SET sid = 3 WHERE nid % 3 = 2;
-- step
INSERT INTO stock VALUES (6, NULL, 2), (7, 2, 1);
UPDATE notes SET sid = NULL WHERE u IS NULL;
DELETE FROM notes WHERE nid % 3 = 2;
DELETE FROM items WHERE x IS NULL;
