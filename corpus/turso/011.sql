-- engine: turso
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE stock (id int, k int, x int);
CREATE TABLE sites (sid int, k int, y int);
CREATE TABLE notes (nid int, sid int, u int, w int);
INSERT INTO items VALUES (2, 1, NULL), (2, 1, 1), (2, 1, 3), (1, 1, 3), (1, 1, NULL);
INSERT INTO stock VALUES (2, NULL, 1), (2, 2, 2), (1, NULL, 1);
INSERT INTO sites VALUES (3, 2, 2), (1, 2, 2), (1, NULL, 3), (1, 2, 2);
INSERT INTO notes VALUES (2, 2, 1, NULL), (3, NULL, NULL, 3), (2, 2, NULL, 2);
-- view v1
SELECT i.x, count(*) AS c FROM items i JOIN sites t ON i.k = t.k JOIN notes e ON e.u = t.y JOIN stock o ON o.k = e.w JOIN items j ON j.k = o.x GROUP BY i.x;
-- step
INSERT INTO items VALUES (2, 1, 2), (2, 3, 3);
INSERT INTO stock VALUES (2, 3, NULL), (1, NULL, 3), (3, 3, NULL);
-- step
UPDATE items SET x = NULL WHERE id % 3 = 2;
UPDATE stock SET k = NULL WHERE x IS NULL;
INSERT INTO sites VALUES (3, 3, 3), (2, 1, 3);
INSERT INTO notes VALUES (1, 1, 1, NULL), (1, 1, 2, 1);
-- step
UPDATE stock SET x = 3 WHERE k = 2;
INSERT INTO stock VALUES (2, NULL, NULL), (1, 1, 1);
UPDATE notes SET w = NULL WHERE nid % 3 = 2;
UPDATE sites SET k = 3 WHERE k = 3;
-- step
INSERT INTO sites VALUES (2, NULL, 1), (3, NULL, 2);
-- step
INSERT INTO stock VALUES (2, 2, 3), (2, NULL, 2);
INSERT INTO stock VALUES (3, 1, 2), (3, NULL, 3), (2, 1, 2);
-- step
INSERT INTO sites VALUES (3, 3, 2), (3, NULL, 1);
-- step
INSERT INTO notes VALUES (3, 1, 3, 3), (3, 2, 2, 2), (2, 1, 3, 3);
UPDATE sites SET y = 2 WHERE k IS NULL;
-- step
INSERT INTO notes VALUES (1, 3, 2, 3), (3, NULL, 1, 2), (3, 3, 2, 3);
-- step
UPDATE sites SET k = 2 WHERE y = 3;
-- step
DELETE FROM notes WHERE u = 3;
INSERT INTO notes VALUES (2, 2, 3, 3), (1, 2, 3, 2);
INSERT INTO stock VALUES (3, NULL, 3), (1, 2, 2);
INSERT INTO sites VALUES (2, 2, NULL), (2, 2, NULL), (3, 2, NULL);
-- step
UPDATE notes SET w = 3 WHERE nid % 3 = 1;
UPDATE stock SET k = 3 WHERE k = 3;
-- step
INSERT INTO notes VALUES (3, 3, 1, 2), (1, 3, 3, 1);
-- step
INSERT INTO sites VALUES (2, 2, NULL), (2, NULL, 3);
INSERT INTO notes VALUES (3, 3, 2, 2), (3, NULL, 3, 3);
-- step
UPDATE notes SET sid = 3 WHERE nid % 3 = 0;
UPDATE notes SET sid = 3 WHERE sid = 2;
-- step
DELETE FROM items WHERE x IS NULL;
UPDATE stock SET k = NULL WHERE k = 1;
UPDATE sites SET k = 3 WHERE y IS NULL;
INSERT INTO sites VALUES (1, 3, 3), (1, 3, NULL), (1, 3, 3);
-- step
UPDATE items SET x = 3 WHERE id % 3 = 0;
-- step
UPDATE stock SET k = NULL WHERE x = 1;
-- step
UPDATE stock SET k = 2 WHERE id % 3 = 0;
-- step
INSERT INTO notes VALUES (1, 3, 2, 3), (3, NULL, NULL, 3);
-- step
UPDATE items SET x = 3 WHERE x = 1;
-- step
UPDATE sites SET y = 2 WHERE sid % 3 = 0;
