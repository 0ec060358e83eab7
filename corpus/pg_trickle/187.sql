-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (2, 1, 1), (3, NULL, NULL), (3, 3, 1), (1, NULL, 1), (3, NULL, 1);
INSERT INTO sites VALUES (3, 3, 2), (3, 2, 3), (3, 3, 2), (3, 3, NULL), (3, 3, 2);
-- view v1 IMMEDIATE
SELECT i.k AS ik, t.k AS tk, i.x, t.y FROM items i FULL JOIN sites t ON i.k = t.k;
-- step
UPDATE items SET x = NULL WHERE id % 3 = 1;
-- step
INSERT INTO sites VALUES (3, 3, NULL), (1, 2, 2);
-- step
INSERT INTO sites VALUES (1, 2, 2), (2, 1, NULL);
DELETE FROM items WHERE id % 3 = 1;
-- step
DELETE FROM sites WHERE y = 1;
-- step
INSERT INTO sites VALUES (3, 3, 1), (2, 2, 1);
-- step
INSERT INTO sites VALUES (1, 2, 2), (3, 3, NULL);
INSERT INTO sites VALUES (2, 3, 3), (3, 1, 1);
