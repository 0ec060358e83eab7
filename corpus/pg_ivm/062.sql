-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, NULL, 2), (2, NULL, 1), (3, 3, 3), (4, 2, 2);
-- view v1
SELECT i.id, i.k, i.x, g.v, g.o FROM items i, LATERAL unnest(ARRAY[i.k, i.x]) WITH ORDINALITY AS g(v, o);
-- step
UPDATE items SET k = 3 WHERE k = 3;
UPDATE items SET k = 1 WHERE id % 3 = 1;
-- step
UPDATE items SET k = 3 WHERE x = 2;
-- step
DELETE FROM items WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (5, NULL, 1), (6, NULL, 1), (7, NULL, 1);
-- step
UPDATE items SET x = 3 WHERE x = 3;
-- step
UPDATE items SET k = NULL WHERE x = 3;
INSERT INTO items VALUES (8, 1, 2), (9, NULL, 1);
