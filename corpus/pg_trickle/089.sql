-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (1, 2, 2), (3, 2, 3), (2, 2, 3), (1, 1, 2), (2, 3, 3);
INSERT INTO sites VALUES (3, 1, 2), (2, NULL, 1), (1, 2, NULL), (3, 3, NULL), (2, NULL, NULL), (1, 1, 2);
-- view v1 IMMEDIATE
SELECT i.id, t.sid, i.x, t.y FROM items i JOIN sites t ON i.k = t.k;
-- step
INSERT INTO items VALUES (2, 1, 1), (1, 2, 3);
-- step
DELETE FROM sites WHERE sid % 3 = 1;
INSERT INTO items VALUES (1, NULL, 2), (3, 3, 3);
-- step
DELETE FROM sites WHERE k = 1;
UPDATE items SET k = NULL WHERE k = 3;
-- step
UPDATE sites SET k = 2 WHERE sid % 3 = 0;
-- step
UPDATE sites SET k = 1 WHERE sid % 3 = 0;
INSERT INTO items VALUES (1, 3, 3), (2, NULL, 1), (3, 3, 3);
-- step
UPDATE sites SET k = 2 WHERE sid % 3 = 0;
