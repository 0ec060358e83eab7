-- engine: turso
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
INSERT INTO items VALUES (1, 2, 3, NULL), (1, 2, 1, 'c'), (3, 3, 1, 'a'), (1, 1, NULL, 'b'), (2, 2, 3, 'c');
-- view v1
SELECT k % 2 AS g, sum(x) AS s, max(x) AS m FROM items GROUP BY k % 2;
-- step
DELETE FROM items WHERE x IS NULL;
-- step
UPDATE items SET s = 'c' WHERE k = 1;
-- step
INSERT INTO items VALUES (2, 1, 2, 'a'), (3, 2, 2, 'c');
-- step
INSERT INTO items VALUES (1, 3, NULL, 'b'), (2, NULL, 2, 'a');
-- step
INSERT INTO items VALUES (1, 1, 1, NULL), (1, 3, NULL, NULL);
INSERT INTO items VALUES (2, NULL, 3, 'c'), (1, 3, 3, 'a');
-- step
INSERT INTO items VALUES (2, 3, NULL, 'a'), (3, 1, 3, 'c');
-- step
INSERT INTO items VALUES (1, 1, 2, NULL), (3, 1, 2, 'c');
UPDATE items SET s = 'c' WHERE x = 3;
-- step
UPDATE items SET s = 'a' WHERE k = 1;
UPDATE items SET k = 1 WHERE k = 3;
