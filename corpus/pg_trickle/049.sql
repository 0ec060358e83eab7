-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, NULL, 3), (2, NULL, 3), (3, 1, 2), (4, 1, 2), (5, 3, NULL), (6, NULL, 3);
-- view v1 DIFFERENTIAL
SELECT i.id, i.x, q.c FROM items i, LATERAL (SELECT i.x + 1 AS c) q;
-- step
UPDATE items SET x = NULL WHERE x = 3;
INSERT INTO items VALUES (7, 2, NULL), (8, 2, 3);
-- step
UPDATE items SET x = 2 WHERE id % 3 = 1;
-- step
DELETE FROM items WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (9, 1, NULL), (10, 3, 1);
INSERT INTO items VALUES (11, 2, 3), (12, NULL, 1);
-- step
DELETE FROM items WHERE k IS NULL;
INSERT INTO items VALUES (13, 1, 1), (14, 3, NULL), (15, 1, 1);
-- step
UPDATE items SET k = 3 WHERE k = 2;
DELETE FROM items WHERE id % 3 = 1;
INSERT INTO items VALUES (16, 1, NULL), (17, 2, NULL);
DELETE FROM items WHERE k = 3;
