-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (3, 1, 1), (3, 2, 2), (2, 2, NULL), (1, 2, 3), (3, 2, 3), (1, 1, 1);
INSERT INTO sites VALUES (2, 2, NULL), (3, 1, 3), (1, NULL, 1), (3, 1, 2), (3, NULL, 2);
-- view v1 DIFFERENTIAL
SELECT i.id, i.x, (SELECT sum(t.y) FROM sites t WHERE t.k = i.k) AS m FROM items i;
-- step
UPDATE items SET x = NULL WHERE k = 3;
-- step
UPDATE sites SET k = NULL WHERE y = 3;
-- step
DELETE FROM sites WHERE k = 1;
-- step
INSERT INTO items VALUES (3, 3, 3), (3, NULL, 1);
INSERT INTO items VALUES (1, 2, 3), (2, 1, 3);
-- step
INSERT INTO items VALUES (1, 3, 2), (2, 1, 2), (1, 3, 2);
INSERT INTO items VALUES (3, 3, NULL), (3, 2, 1);
-- step
UPDATE items SET x = NULL WHERE x = 1;
DELETE FROM items WHERE id % 3 = 0;
UPDATE items SET k = NULL WHERE id % 3 = 1;
DELETE FROM items WHERE x = 2;
-- step
DELETE FROM sites WHERE y = 2;
INSERT INTO items VALUES (1, 3, 3), (3, 1, 1), (3, 3, 3);
-- step
DELETE FROM items WHERE k = 3;
-- step
UPDATE sites SET y = 1 WHERE y = 3;
-- step
UPDATE items SET k = 2 WHERE x = 1;
DELETE FROM items WHERE k = 3;
-- step
UPDATE items SET x = 1 WHERE id % 3 = 0;
-- step
DELETE FROM items WHERE x = 1;
