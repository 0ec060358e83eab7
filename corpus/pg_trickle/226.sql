-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
INSERT INTO items VALUES (3, NULL, 1, 'b'), (3, NULL, NULL, 'b'), (1, 3, 1, NULL), (3, NULL, NULL, 'b'), (2, 3, 1, 'c');
-- view v1 DIFFERENTIAL
SELECT k % 2 AS g, sum(x) AS s, max(x) AS m FROM items GROUP BY k % 2;
-- step
UPDATE items SET k = 1 WHERE k = 2;
UPDATE items SET s = NULL WHERE s = 'c';
-- step
UPDATE items SET s = 'c' WHERE x = 2;
-- step
UPDATE items SET s = NULL WHERE k IS NULL;
-- step
UPDATE items SET k = 3 WHERE s = 'c';
-- step
INSERT INTO items VALUES (2, 1, 1, NULL), (1, 3, 3, 'a');
-- step
DELETE FROM items WHERE id % 3 = 0;
-- step
UPDATE items SET x = 3 WHERE k = 2;
-- step
UPDATE items SET k = 2 WHERE s IS NULL;
-- step
UPDATE items SET x = 2 WHERE s IS NULL;
DELETE FROM items WHERE s IS NULL;
UPDATE items SET s = 'a' WHERE k IS NULL;
UPDATE items SET k = 3 WHERE id % 3 = 2;
-- step
UPDATE items SET s = 'c' WHERE k = 3;
-- step
UPDATE items SET s = 'b' WHERE id % 3 = 1;
-- step
UPDATE items SET s = 'a' WHERE id % 3 = 1;
UPDATE items SET k = NULL WHERE k IS NULL;
