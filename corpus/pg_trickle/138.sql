-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (2, 2, 3), (3, NULL, 2), (1, 1, 1), (1, 2, 1), (1, NULL, 3);
-- view v1 DIFFERENTIAL
SELECT i.id, i.x, q.c FROM items i, LATERAL (SELECT i.x + 1 AS c) q;
-- step
UPDATE items SET x = 2 WHERE x = 3;
-- step
DELETE FROM items WHERE id % 3 = 0;
INSERT INTO items VALUES (2, 1, NULL), (3, 1, 1);
-- step
UPDATE items SET k = 2 WHERE x IS NULL;
-- step
UPDATE items SET k = 3 WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (2, 2, 3), (2, NULL, 1);
UPDATE items SET k = 3 WHERE id % 3 = 2;
-- step
UPDATE items SET x = 3 WHERE x = 3;
