-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (1, 3, 1), (1, 3, 3), (2, 3, NULL);
-- view v1 IMMEDIATE
SELECT i.id, i.x, g.v FROM items i, LATERAL generate_series(1, i.x) AS g(v);
-- step
INSERT INTO items VALUES (1, 3, 3), (2, 1, 3);
INSERT INTO items VALUES (3, 2, NULL), (3, 2, 3);
-- step
DELETE FROM items WHERE k IS NULL;
-- step
DELETE FROM items WHERE id % 3 = 0;
-- step
UPDATE items SET x = 2 WHERE k IS NULL;
-- step
UPDATE items SET x = 1 WHERE k = 2;
-- step
DELETE FROM items WHERE x = 1;
-- step
INSERT INTO items VALUES (3, 3, NULL), (1, 2, 3), (3, 3, NULL);
-- step
UPDATE items SET x = 2 WHERE k = 2;
-- step
INSERT INTO items VALUES (3, 2, 1), (2, 2, NULL);
UPDATE items SET k = 2 WHERE x = 2;
-- step
UPDATE items SET k = 3 WHERE id % 3 = 0;
-- step
DELETE FROM items WHERE k = 2;
-- step
DELETE FROM items WHERE x = 1;
INSERT INTO items VALUES (3, 3, 1), (2, 1, 3);
UPDATE items SET k = 1 WHERE id % 3 = 2;
DELETE FROM items WHERE k IS NULL;
