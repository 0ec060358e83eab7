-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (2, 3, 3), (2, 1, 3), (1, 2, 1), (3, NULL, NULL), (1, 3, 3);
INSERT INTO sites VALUES (3, 1, NULL), (1, 3, 2), (2, 3, 2), (3, NULL, 1);
-- view v1 DIFFERENTIAL
SELECT i.id, i.x, (SELECT sum(t.y) FROM sites t WHERE t.k = i.k) AS m FROM items i;
-- step
INSERT INTO items VALUES (3, 2, 1), (3, 1, 1);
-- step
UPDATE sites SET k = 3 WHERE sid % 3 = 2;
UPDATE items SET x = 2 WHERE x IS NULL;
-- step
UPDATE items SET x = 3 WHERE x = 2;
-- step
DELETE FROM items WHERE k = 3;
-- step
INSERT INTO items VALUES (2, 3, 1), (3, 1, 3);
INSERT INTO items VALUES (1, 3, 3), (3, 1, NULL);
-- step
INSERT INTO items VALUES (2, NULL, 2), (2, 3, NULL);
INSERT INTO sites VALUES (3, 3, 2), (1, 3, 3);
-- step
INSERT INTO sites VALUES (3, NULL, 2), (2, 3, 2);
UPDATE items SET x = 3 WHERE id % 3 = 2;
INSERT INTO sites VALUES (1, NULL, 3), (2, NULL, 2);
DELETE FROM items WHERE k IS NULL;
