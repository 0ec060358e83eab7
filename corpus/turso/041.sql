-- engine: turso
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
INSERT INTO items VALUES (2, 2, 2, 'c'), (2, 3, 3, NULL), (3, 3, NULL, 'b'), (1, 3, 1, 'a'), (3, 2, 2, 'c');
-- view v1
SELECT k, sum(x) * 2 AS s, count(*) + 1 AS c FROM items GROUP BY k;
-- step
UPDATE items SET k = 1 WHERE s = 'a';
UPDATE items SET k = 1 WHERE s = 'c';
-- step
DELETE FROM items WHERE x IS NULL;
-- step
UPDATE items SET k = NULL WHERE id % 3 = 0;
-- step
DELETE FROM items WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (1, 1, 2, NULL), (1, 1, 2, NULL);
-- step
UPDATE items SET s = NULL WHERE x = 1;
-- step
UPDATE items SET s = NULL WHERE k = 2;
UPDATE items SET s = 'c' WHERE id % 3 = 2;
INSERT INTO items VALUES (2, NULL, 3, 'c'), (1, NULL, 2, 'a');
UPDATE items SET x = 1 WHERE id % 3 = 0;
