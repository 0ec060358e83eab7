-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (1, NULL, 3), (2, 3, NULL), (3, NULL, 1), (3, NULL, 2), (1, NULL, NULL);
-- view v1 DIFFERENTIAL
WITH w AS (SELECT id, k, x FROM items WHERE x < 3) SELECT a.id, b.id AS other FROM w a JOIN w b ON a.k = b.x;
-- step
DELETE FROM items WHERE x = 2;
-- step
DELETE FROM items WHERE k IS NULL;
UPDATE items SET k = 3 WHERE id % 3 = 0;
UPDATE items SET x = 3 WHERE k = 1;
UPDATE items SET x = 3 WHERE k = 1;
-- step
INSERT INTO items VALUES (1, 1, 2), (2, 2, 3);
INSERT INTO items VALUES (1, NULL, 1), (1, 3, 3);
-- step
DELETE FROM items WHERE id % 3 = 2;
-- step
DELETE FROM items WHERE x IS NULL;
INSERT INTO items VALUES (2, 2, 1), (3, 1, NULL);
-- step
INSERT INTO items VALUES (3, 1, 2), (2, 3, 3);
-- step
UPDATE items SET k = 3 WHERE k IS NULL;
UPDATE items SET k = 1 WHERE x IS NULL;
-- step
INSERT INTO items VALUES (2, 1, 1), (3, 1, 3), (3, 1, 1);
-- step
DELETE FROM items WHERE id % 3 = 2;
-- step
UPDATE items SET k = 2 WHERE x IS NULL;
INSERT INTO items VALUES (3, 1, 1), (2, 2, 3);
UPDATE items SET x = 2 WHERE k = 3;
UPDATE items SET k = 2 WHERE k IS NULL;
-- step
INSERT INTO items VALUES (1, 1, NULL), (1, 3, NULL);
-- step
UPDATE items SET k = 3 WHERE id % 3 = 1;
