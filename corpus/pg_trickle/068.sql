-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
INSERT INTO items VALUES (1, 3, 3, 'a'), (1, NULL, 1, 'a'), (1, NULL, 3, 'a'), (2, NULL, 2, NULL);
-- view v1 DIFFERENTIAL
SELECT k, bit_or(x) AS a, jsonb_agg(x ORDER BY x) AS b FROM items WHERE s <> 'c' GROUP BY k;
-- step
UPDATE items SET s = 'c' WHERE x = 3;
UPDATE items SET s = 'c' WHERE s IS NULL;
-- step
UPDATE items SET s = 'c' WHERE k = 3;
UPDATE items SET s = 'c' WHERE x = 3;
-- step
UPDATE items SET s = 'c' WHERE id % 3 = 1;
-- step
UPDATE items SET k = 3 WHERE s IS NULL;
-- step
INSERT INTO items VALUES (1, 1, 2, 'b'), (1, 2, 2, 'a');
-- step
DELETE FROM items WHERE k IS NULL;
-- step
INSERT INTO items VALUES (1, 3, 2, NULL), (2, 1, 3, NULL), (1, 3, 2, NULL);
UPDATE items SET s = 'b' WHERE id % 3 = 0;
-- step
DELETE FROM items WHERE s = 'b';
UPDATE items SET s = 'a' WHERE k = 2;
-- step
INSERT INTO items VALUES (1, 1, 3, 'c'), (2, 2, 3, 'a');
-- step
UPDATE items SET x = 3 WHERE id % 3 = 1;
-- step
DELETE FROM items WHERE k = 3;
-- step
UPDATE items SET k = 1 WHERE s = 'b';
-- step
UPDATE items SET k = 2 WHERE k = 1;
-- step
UPDATE items SET k = 1 WHERE x = 3;
DELETE FROM items WHERE id % 3 = 2;
INSERT INTO items VALUES (3, 3, 1, 'a'), (2, 2, 3, 'b');
DELETE FROM items WHERE s = 'a';
-- step
INSERT INTO items VALUES (2, 2, 3, NULL), (2, 2, 2, 'a');
-- step
UPDATE items SET x = NULL WHERE s = 'a';
-- step
UPDATE items SET k = 1 WHERE k = 3;
-- step
UPDATE items SET s = 'a' WHERE k IS NULL;
-- step
INSERT INTO items VALUES (2, 2, 3, 'a'), (2, 1, 3, 'b');
UPDATE items SET x = NULL WHERE x = 1;
-- step
INSERT INTO items VALUES (3, NULL, 1, NULL), (1, 1, 1, 'b');
DELETE FROM items WHERE s IS NULL;
UPDATE items SET s = 'c' WHERE x = 1;
DELETE FROM items WHERE s = 'a';
