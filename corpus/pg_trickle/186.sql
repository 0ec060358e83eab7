-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO items VALUES (1, 1, 2), (2, 3, 2), (3, NULL, 1), (4, 3, 1);
INSERT INTO sites VALUES (1, 2, 1), (2, 1, NULL), (3, 1, 1), (4, NULL, 2);
-- view v1 IMMEDIATE
SELECT a.id, a.x, t.sid, t.y FROM items a JOIN items b ON b.id = a.id JOIN items c ON c.id = a.id JOIN items e ON e.id = a.id LEFT JOIN sites t ON t.k = a.k;
-- step
DELETE FROM items WHERE x = 3;
-- step
INSERT INTO sites VALUES (5, NULL, 2), (6, 2, 3);
-- step
INSERT INTO sites VALUES (7, 3, NULL), (8, 1, 2);
DELETE FROM items WHERE id % 3 = 1;
-- step
UPDATE sites SET y = 1 WHERE k = 2;
-- step
UPDATE sites SET k = 3 WHERE k IS NULL;
-- step
UPDATE sites SET k = 2 WHERE k = 1;
-- step
INSERT INTO sites VALUES (9, 3, 3), (10, 1, 1), (11, 3, 3);
INSERT INTO items VALUES (5, 2, 2), (6, 1, 3);
UPDATE sites SET k = 3 WHERE y = 2;
UPDATE sites SET k = 2 WHERE sid % 3 = 2;
-- step
DELETE FROM sites WHERE y IS NULL;
-- step
INSERT INTO sites VALUES (12, 1, 3), (13, NULL, 3);
UPDATE sites SET k = 3 WHERE sid % 3 = 1;
-- step
INSERT INTO items VALUES (7, 3, 1), (8, 2, 2), (9, 3, 1);
-- step
UPDATE items SET k = 1 WHERE x IS NULL;
INSERT INTO sites VALUES (17, 2, NULL), (18, 1, 2);
INSERT INTO items VALUES (10, NULL, NULL), (11, 2, 2);
INSERT INTO sites VALUES (19, 3, 1), (20, 1, 3);
-- step
DELETE FROM items WHERE id % 3 = 2;
