-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO items VALUES (1, 1, 1), (2, NULL, 1), (3, 3, 3);
INSERT INTO sites VALUES (1, 3, 2), (2, 1, 1), (3, NULL, 1), (4, 2, NULL);
-- view v1 DIFFERENTIAL
SELECT a.id, a.x, t.sid, t.y FROM items a JOIN items b ON b.id = a.id JOIN items c ON c.id = a.id JOIN items e ON e.id = a.id LEFT JOIN (sites t JOIN sites t2 ON t2.sid = t.sid JOIN sites t3 ON t3.sid = t.sid JOIN sites t4 ON t4.sid = t.sid) ON t.k = a.k;
-- step
DELETE FROM sites WHERE y = 1;
-- step
DELETE FROM items WHERE id % 3 = 0;
DELETE FROM items WHERE id % 3 = 2;
-- step
INSERT INTO sites VALUES (5, 2, 3), (6, 2, 1);
INSERT INTO items VALUES (7, NULL, 3), (8, 2, 3);
-- step
UPDATE items SET k = 2 WHERE id % 3 = 0;
DELETE FROM sites WHERE sid % 3 = 1;
-- step
INSERT INTO items VALUES (9, 2, 3), (10, NULL, NULL), (11, 2, 3);
-- step
DELETE FROM items WHERE x = 1;
