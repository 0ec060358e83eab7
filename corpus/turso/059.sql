-- engine: turso
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (1, NULL, 1), (1, 1, 2), (1, 2, 2), (2, 1, 2);
-- view v1
SELECT count(DISTINCT x) AS c FROM items;
-- step
INSERT INTO items VALUES (1, NULL, 3), (2, NULL, 3);
INSERT INTO items VALUES (1, 3, NULL), (2, NULL, 3);
-- step
INSERT INTO items VALUES (3, 1, 3), (2, NULL, 3);
-- step
UPDATE items SET k = 1 WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (1, 1, 2), (2, 3, 2);
-- step
UPDATE items SET x = 2 WHERE x IS NULL;
UPDATE items SET x = 1 WHERE id % 3 = 0;
INSERT INTO items VALUES (3, 2, 3), (1, 1, 1);
DELETE FROM items WHERE k IS NULL;
-- step
UPDATE items SET k = 2 WHERE x = 2;
