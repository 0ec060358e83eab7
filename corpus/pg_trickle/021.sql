-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO items VALUES (1, NULL, 2), (2, NULL, 3), (3, NULL, 1), (4, NULL, 2);
INSERT INTO sites VALUES (1, 3, 2), (2, NULL, 3), (3, 1, 2), (4, 3, 2);
-- view v1 DIFFERENTIAL
SELECT a.id, a.x, t.sid, t.y FROM items a JOIN items b ON b.id = a.id JOIN items c ON c.id = a.id JOIN items e ON e.id = a.id FULL JOIN sites t ON t.k = a.k;
-- step
UPDATE items SET x = NULL WHERE k = 3;
-- step
DELETE FROM items WHERE k = 3;
