-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
INSERT INTO items VALUES (1, 1, 3, NULL), (3, 2, 3, 'a'), (1, 3, 2, 'a'), (1, 3, NULL, NULL), (1, 1, 3, NULL);
-- view v1
WITH w AS (SELECT k, x FROM items) SELECT k, max(x) AS m, sum(x) AS s FROM w GROUP BY k;
-- step
INSERT INTO items VALUES (2, 3, 3, 'b'), (2, 2, 1, 'b'), (1, 3, 3, 'b');
-- step
UPDATE items SET k = 2 WHERE k IS NULL;
DELETE FROM items WHERE x = 1;
-- step
INSERT INTO items VALUES (3, 3, NULL, 'b'), (1, NULL, NULL, 'c');
UPDATE items SET x = 1 WHERE id % 3 = 1;
INSERT INTO items VALUES (2, 2, 3, 'a'), (3, 2, 3, 'b');
UPDATE items SET x = 2 WHERE k = 3;
-- step
UPDATE items SET s = NULL WHERE s = 'a';
UPDATE items SET x = 1 WHERE s IS NULL;
-- step
DELETE FROM items WHERE x IS NULL;
-- step
DELETE FROM items WHERE k IS NULL;
