-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (2, NULL, 3), (3, 3, 3), (2, 3, NULL), (3, 2, 1), (1, 1, 3);
INSERT INTO sites VALUES (2, 1, 1), (2, 2, 1), (3, 2, 3), (1, 3, 2), (2, 1, 3);
-- view v1 IMMEDIATE
SELECT i.id, i.x, (SELECT sum(t.y) FROM sites t WHERE t.k = i.k) AS m FROM items i;
-- step
DELETE FROM items WHERE id % 3 = 0;
DELETE FROM items WHERE id % 3 = 2;
-- step
DELETE FROM items WHERE x = 3;
UPDATE sites SET k = 3 WHERE y = 2;
UPDATE sites SET y = 3 WHERE y = 2;
UPDATE items SET k = 3 WHERE x IS NULL;
-- step
UPDATE items SET x = 3 WHERE x IS NULL;
UPDATE items SET x = 1 WHERE x = 3;
INSERT INTO items VALUES (1, 1, 3), (2, NULL, 3);
INSERT INTO items VALUES (2, 1, 1), (3, 1, 1);
-- step
UPDATE sites SET k = 2 WHERE sid % 3 = 1;
-- step
UPDATE sites SET k = 1 WHERE sid % 3 = 0;
INSERT INTO items VALUES (1, 2, 2), (3, 2, 2);
-- step
DELETE FROM sites WHERE k = 2;
