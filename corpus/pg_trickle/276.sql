-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (1, 3, NULL), (2, NULL, 2), (2, 2, 2);
-- view v1 DIFFERENTIAL
SELECT i.id, i.x, q.c FROM items i, LATERAL (SELECT i.x + 1 AS c) q;
-- step
DELETE FROM items WHERE k = 1;
UPDATE items SET x = 2 WHERE k IS NULL;
-- step
UPDATE items SET x = 3 WHERE x = 3;
-- step
UPDATE items SET k = 2 WHERE x IS NULL;
-- step
INSERT INTO items VALUES (1, 3, 2), (1, 1, 1);
-- step
INSERT INTO items VALUES (3, 2, 3), (2, NULL, 1);
-- step
DELETE FROM items WHERE x IS NULL;
-- step
DELETE FROM items WHERE x = 3;
-- step
UPDATE items SET k = 3 WHERE x IS NULL;
INSERT INTO items VALUES (3, 3, 2), (3, NULL, 1);
UPDATE items SET x = 3 WHERE k = 3;
DELETE FROM items WHERE id % 3 = 1;
-- step
DELETE FROM items WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (2, 2, NULL), (1, 3, 2);
INSERT INTO items VALUES (2, 3, NULL), (2, 2, 1);
DELETE FROM items WHERE x = 2;
DELETE FROM items WHERE x = 3;
-- step
UPDATE items SET x = 3 WHERE x = 1;
-- step
UPDATE items SET k = 2 WHERE id % 3 = 1;
