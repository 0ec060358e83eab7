-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (1, 2, NULL), (1, 1, 3), (2, 1, 3), (1, 2, 1), (1, 3, 3);
-- view v1 DIFFERENTIAL
WITH w AS (SELECT id, k, x FROM items WHERE x < 3) SELECT a.id, b.id AS other FROM w a JOIN w b ON a.k = b.x;
-- step
INSERT INTO items VALUES (1, NULL, 2), (1, 3, 1);
UPDATE items SET x = 3 WHERE id % 3 = 1;
-- step
DELETE FROM items WHERE x = 1;
-- step
UPDATE items SET k = 1 WHERE id % 3 = 2;
-- step
DELETE FROM items WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (2, NULL, 3), (2, 2, 3);
-- step
UPDATE items SET x = 2 WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (3, 2, 2), (1, 1, 3);
UPDATE items SET k = 3 WHERE x = 1;
DELETE FROM items WHERE x IS NULL;
INSERT INTO items VALUES (2, NULL, 1), (1, 3, 3);
-- step
UPDATE items SET x = 3 WHERE id % 3 = 2;
DELETE FROM items WHERE x = 2;
-- step
INSERT INTO items VALUES (2, 1, 1), (2, NULL, 2);
-- step
UPDATE items SET x = 1 WHERE id % 3 = 0;
-- step
UPDATE items SET x = 2 WHERE x IS NULL;
INSERT INTO items VALUES (3, 1, 3), (1, 1, 1), (3, 1, 3);
-- step
UPDATE items SET x = 2 WHERE x = 3;
UPDATE items SET k = 2 WHERE id % 3 = 0;
-- step
UPDATE items SET k = NULL WHERE k IS NULL;
INSERT INTO items VALUES (2, 2, 1), (3, 2, 1);
INSERT INTO items VALUES (1, NULL, 2), (1, 2, 2), (3, NULL, 2);
INSERT INTO items VALUES (2, 1, 1), (2, 1, 2);
-- step
UPDATE items SET k = 3 WHERE x = 2;
UPDATE items SET k = 2 WHERE x IS NULL;
-- step
UPDATE items SET k = NULL WHERE k = 3;
-- step
UPDATE items SET k = 1 WHERE id % 3 = 2;
-- step
DELETE FROM items WHERE k = 2;
UPDATE items SET x = 2 WHERE id % 3 = 1;
-- step
DELETE FROM items WHERE x = 1;
INSERT INTO items VALUES (2, 1, 3), (1, NULL, 3), (3, 1, 3);
-- step
INSERT INTO items VALUES (3, 3, NULL), (2, 2, 3);
INSERT INTO items VALUES (1, 1, 3), (2, 1, 1);
DELETE FROM items WHERE x = 3;
DELETE FROM items WHERE x = 2;
-- step
UPDATE items SET k = 3 WHERE k IS NULL;
-- step
INSERT INTO items VALUES (1, 2, 1), (1, NULL, NULL);
-- step
UPDATE items SET x = 2 WHERE x = 2;
-- step
DELETE FROM items WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (3, 3, 3), (2, NULL, 3);
