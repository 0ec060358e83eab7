-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
INSERT INTO items VALUES (1, NULL, 2, 'b'), (1, 3, 3, 'b'), (1, 1, 1, 'c');
-- view v1
SELECT sum(x) AS s, avg(x) AS a, count(x) AS c FROM items;
-- step
UPDATE items SET x = NULL WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (3, 2, 3, 'b'), (2, 3, NULL, 'c'), (3, 2, 3, 'b');
UPDATE items SET k = 1 WHERE k = 3;
-- step
UPDATE items SET x = NULL WHERE x = 3;
INSERT INTO items VALUES (3, 3, 2, 'b'), (1, 3, 1, 'a');
-- step
UPDATE items SET k = 1 WHERE id % 3 = 0;
INSERT INTO items VALUES (2, 3, NULL, NULL), (3, 2, NULL, 'c'), (1, 3, NULL, NULL);
-- step
UPDATE items SET x = 1 WHERE k = 3;
-- step
DELETE FROM items WHERE s IS NULL;
