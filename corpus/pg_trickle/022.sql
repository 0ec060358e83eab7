-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (2, 3, 3), (3, 2, 3), (3, 3, 1);
INSERT INTO sites VALUES (1, 1, 1), (3, NULL, 3), (1, 1, 1), (3, NULL, 3), (3, NULL, 3);
-- view v1 DIFFERENTIAL
SELECT a.id, a.x, t.sid, t.y FROM items a JOIN items b ON b.id = a.id JOIN items c ON c.id = a.id JOIN items e ON e.id = a.id FULL JOIN sites t ON t.k = a.k;
-- step
UPDATE items SET x = NULL WHERE k IS NULL;
-- step
UPDATE items SET k = NULL WHERE k IS NULL;
-- step
UPDATE sites SET y = 2 WHERE y = 2;
UPDATE sites SET y = 2 WHERE k = 2;
UPDATE sites SET k = 3 WHERE y IS NULL;
DELETE FROM items WHERE x = 2;
