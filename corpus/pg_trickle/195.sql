-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 1, 2), (2, 1, 2), (3, 3, NULL);
-- view v1 IMMEDIATE
SELECT i.id, i.x, q.c FROM items i, LATERAL (SELECT i.x + 1 AS c) q;
-- step
DELETE FROM items WHERE k = 1;
-- step
INSERT INTO items VALUES (4, NULL, 1), (5, 3, 2), (6, NULL, 1);
DELETE FROM items WHERE k = 3;
-- step
DELETE FROM items WHERE k = 1;
UPDATE items SET k = NULL WHERE id % 3 = 0;
UPDATE items SET x = 2 WHERE x = 3;
INSERT INTO items VALUES (7, 2, 2), (8, 3, 1);
-- step
INSERT INTO items VALUES (9, 2, 3), (10, NULL, 2);
-- step
UPDATE items SET k = 1 WHERE x IS NULL;
DELETE FROM items WHERE x = 3;
-- step
UPDATE items SET k = NULL WHERE x = 3;
