-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (3, NULL, 1), (2, 2, 1), (3, 3, NULL), (3, 3, NULL);
-- view v1
SELECT i.id, i.x, q.c FROM items i, LATERAL (SELECT i.x + 1 AS c) q;
-- step
DELETE FROM items WHERE x = 2;
INSERT INTO items VALUES (3, NULL, 2), (1, 2, 3);
INSERT INTO items VALUES (1, 1, 1), (2, NULL, 2);
INSERT INTO items VALUES (1, 3, 1), (3, NULL, 3);
-- step
UPDATE items SET k = 3 WHERE id % 3 = 2;
-- step
UPDATE items SET k = 2 WHERE id % 3 = 0;
UPDATE items SET x = 2 WHERE id % 3 = 1;
UPDATE items SET x = 3 WHERE k IS NULL;
UPDATE items SET k = 1 WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (3, NULL, 2), (3, 1, 3), (2, NULL, 2);
UPDATE items SET x = 2 WHERE id % 3 = 0;
-- step
UPDATE items SET k = 3 WHERE k = 1;
-- step
INSERT INTO items VALUES (2, 1, 2), (2, NULL, NULL);
-- step
INSERT INTO items VALUES (1, 2, NULL), (1, 2, 1);
UPDATE items SET x = 2 WHERE k = 1;
-- step
UPDATE items SET x = 3 WHERE x = 3;
-- step
DELETE FROM items WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (1, 1, 1), (1, 1, 1), (2, 1, 1);
UPDATE items SET k = 3 WHERE id % 3 = 0;
-- step
UPDATE items SET x = 1 WHERE x = 1;
DELETE FROM items WHERE x = 3;
-- step
INSERT INTO items VALUES (3, 2, 2), (2, 3, 3), (2, 2, 2);
UPDATE items SET x = 1 WHERE id % 3 = 2;
UPDATE items SET k = 1 WHERE x = 2;
UPDATE items SET k = 1 WHERE x = 1;
-- step
DELETE FROM items WHERE id % 3 = 2;
INSERT INTO items VALUES (2, 3, 2), (3, NULL, 2);
INSERT INTO items VALUES (3, 3, 1), (1, 2, 2);
INSERT INTO items VALUES (1, 1, 3), (3, NULL, 1);
-- step
UPDATE items SET x = 1 WHERE k = 2;
INSERT INTO items VALUES (1, NULL, 1), (3, 2, NULL);
UPDATE items SET k = 2 WHERE id % 3 = 0;
DELETE FROM items WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (2, 3, 1), (1, 2, NULL);
-- step
INSERT INTO items VALUES (2, NULL, NULL), (1, 2, 2), (2, NULL, NULL);
INSERT INTO items VALUES (2, 1, 3), (1, 3, 2);
-- step
DELETE FROM items WHERE x = 3;
-- step
UPDATE items SET k = 3 WHERE id % 3 = 1;
INSERT INTO items VALUES (1, 1, 3), (2, NULL, 1);
UPDATE items SET k = NULL WHERE x = 2;
INSERT INTO items VALUES (2, 2, 2), (3, 2, 3);
-- step
INSERT INTO items VALUES (1, 2, 3), (1, 1, NULL);
UPDATE items SET k = 2 WHERE k = 3;
-- step
INSERT INTO items VALUES (3, 3, NULL), (2, 2, 1);
INSERT INTO items VALUES (1, 1, 2), (3, 3, NULL), (2, 1, 2);
UPDATE items SET x = 2 WHERE x IS NULL;
UPDATE items SET k = 1 WHERE id % 3 = 1;
-- step
DELETE FROM items WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (1, 3, 1), (1, NULL, 3);
-- step
DELETE FROM items WHERE k IS NULL;
UPDATE items SET k = NULL WHERE x = 1;
-- step
INSERT INTO items VALUES (2, NULL, 2), (3, 2, 1);
