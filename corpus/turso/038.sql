-- engine: turso
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
INSERT INTO items VALUES (1, NULL, 2, 'b'), (1, 3, 3, 'b'), (1, 1, 1, 'c');
-- view v1
SELECT sum(x) AS s, avg(x) AS a, count(x) AS c FROM items;
-- step
UPDATE items SET x = NULL WHERE id % 3 = 0;
-- step
UPDATE items SET x = 1 WHERE k = 3;
-- step
DELETE FROM items WHERE s IS NULL;
-- step
UPDATE items SET k = NULL WHERE k = 3;
UPDATE items SET k = 3 WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (1, NULL, 1, NULL), (1, 1, 1, 'a'), (2, NULL, 1, NULL);
UPDATE items SET s = 'c' WHERE id % 3 = 1;
DELETE FROM items WHERE x = 2;
UPDATE items SET s = 'a' WHERE id % 3 = 2;
-- step
DELETE FROM items WHERE id % 3 = 1;
UPDATE items SET x = 3 WHERE id % 3 = 0;
