-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (1, 1, 1), (2, 2, 2), (2, 3, 1), (2, 1, 1), (2, 3, 2), (1, 1, 1);
-- view v1
SELECT i.id, i.x, q.c FROM items i, LATERAL (SELECT i.x + 1 AS c) q;
-- step
INSERT INTO items VALUES (1, NULL, 3), (2, 3, 3), (3, NULL, 3);
-- step
INSERT INTO items VALUES (1, 3, 3), (1, NULL, 3);
-- step
UPDATE items SET x = 2 WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (2, 2, NULL), (3, 3, 1), (2, 2, NULL);
UPDATE items SET x = 2 WHERE x = 3;
DELETE FROM items WHERE x IS NULL;
INSERT INTO items VALUES (2, 2, 3), (1, 1, 2);
-- step
INSERT INTO items VALUES (3, NULL, 2), (1, 1, 3);
-- step
INSERT INTO items VALUES (1, 1, 3), (3, 2, 3);
UPDATE items SET k = 3 WHERE x = 2;
-- step
DELETE FROM items WHERE k = 1;
-- step
UPDATE items SET x = 2 WHERE x = 3;
UPDATE items SET x = 1 WHERE id % 3 = 1;
UPDATE items SET x = 3 WHERE k = 1;
INSERT INTO items VALUES (1, 2, NULL), (3, 1, 1);
-- step
UPDATE items SET x = 3 WHERE x = 1;
UPDATE items SET k = 2 WHERE k = 1;
-- step
INSERT INTO items VALUES (2, 1, 3), (3, 3, NULL), (3, 1, 3);
-- step
INSERT INTO items VALUES (2, 1, 1), (3, 2, NULL);
INSERT INTO items VALUES (3, 2, 1), (1, 1, 2);
-- step
UPDATE items SET x = 3 WHERE k = 1;
UPDATE items SET k = 1 WHERE x = 3;
DELETE FROM items WHERE id % 3 = 1;
DELETE FROM items WHERE id % 3 = 0;
-- step
UPDATE items SET k = 3 WHERE id % 3 = 0;
-- step
UPDATE items SET k = NULL WHERE id % 3 = 2;
-- step
DELETE FROM items WHERE id % 3 = 0;
INSERT INTO items VALUES (1, 2, 1), (2, 1, NULL), (1, 2, 1);
-- step
DELETE FROM items WHERE x = 3;
INSERT INTO items VALUES (1, 1, 2), (3, NULL, 1), (1, 1, 2);
-- step
INSERT INTO items VALUES (1, 3, 3), (1, NULL, 1);
-- step
UPDATE items SET k = NULL WHERE x IS NULL;
-- step
INSERT INTO items VALUES (3, NULL, 1), (3, 2, NULL);
-- step
INSERT INTO items VALUES (2, 1, 1), (3, 2, 2), (3, 1, 1);
-- step
DELETE FROM items WHERE id % 3 = 1;
UPDATE items SET k = NULL WHERE x = 3;
DELETE FROM items WHERE x = 2;
DELETE FROM items WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (2, 3, 3), (1, NULL, 2);
INSERT INTO items VALUES (2, 3, 1), (3, NULL, NULL);
-- step
INSERT INTO items VALUES (1, 3, 1), (2, 2, 3);
-- step
DELETE FROM items WHERE k IS NULL;
INSERT INTO items VALUES (3, 2, 1), (1, 1, 1);
