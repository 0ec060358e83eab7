-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (3, 1, 3), (1, 3, 3), (3, 1, 1), (1, 3, 2);
-- view v1 IMMEDIATE
WITH w AS (SELECT id, k, x FROM items WHERE x < 3) SELECT a.id, b.id AS other FROM w a JOIN w b ON a.k = b.x;
-- step
DELETE FROM items WHERE id % 3 = 0;
-- step
DELETE FROM items WHERE x = 2;
UPDATE items SET x = 1 WHERE x IS NULL;
UPDATE items SET x = NULL WHERE k = 3;
INSERT INTO items VALUES (2, NULL, 2), (3, 1, 2);
-- step
DELETE FROM items WHERE x = 2;
INSERT INTO items VALUES (3, NULL, 3), (1, NULL, 1);
-- step
INSERT INTO items VALUES (3, 2, 2), (1, 3, NULL);
INSERT INTO items VALUES (2, 3, 2), (3, 2, NULL), (1, 3, 2);
-- step
UPDATE items SET k = 3 WHERE x = 2;
UPDATE items SET k = NULL WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (1, 2, 3), (1, 1, 2);
INSERT INTO items VALUES (3, 2, 3), (3, 3, NULL), (1, 2, 3);
-- step
INSERT INTO items VALUES (1, 1, NULL), (1, NULL, 1);
INSERT INTO items VALUES (1, NULL, 1), (1, 2, 2), (2, NULL, 1);
-- step
INSERT INTO items VALUES (3, 2, NULL), (2, 2, NULL);
-- step
UPDATE items SET k = NULL WHERE x = 2;
-- step
UPDATE items SET k = 3 WHERE x = 1;
-- step
INSERT INTO items VALUES (3, 1, 1), (1, 2, 3);
-- step
DELETE FROM items WHERE k IS NULL;
