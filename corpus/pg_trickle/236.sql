-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (1, 2), (1, 3), (2, 1), (3, 1);
INSERT INTO sites VALUES (3, 3, NULL), (3, 2, NULL), (3, 1, 2);
-- view v1 DIFFERENTIAL
SELECT DISTINCT i.k, t.y FROM items i JOIN sites t ON i.k = t.k;
-- step
INSERT INTO sites VALUES (3, 3, 3), (2, NULL, 2), (2, 3, 3);
-- step
UPDATE sites SET y = NULL WHERE k = 3;
DELETE FROM sites WHERE sid % 3 = 0;
INSERT INTO sites VALUES (1, 1, NULL), (1, 2, 3), (2, 1, NULL);
DELETE FROM items WHERE k = 3;
-- step
INSERT INTO sites VALUES (1, 2, 3), (2, 3, 1), (3, 2, 3);
INSERT INTO items VALUES (1, NULL), (3, 3);
INSERT INTO items VALUES (2, NULL), (3, NULL);
UPDATE items SET k = NULL WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (2, 2), (2, 2);
-- step
UPDATE sites SET k = 3 WHERE y = 2;
DELETE FROM items WHERE k = 2;
INSERT INTO sites VALUES (1, 2, NULL), (3, NULL, 2);
UPDATE items SET k = 1 WHERE k = 1;
-- step
UPDATE sites SET y = 3 WHERE k IS NULL;
