-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
INSERT INTO items VALUES (1, 1, 2, 'a'), (3, 2, 3, 'c'), (2, NULL, 1, 'a');
-- view v1 DIFFERENTIAL
SELECT k, string_agg(s, ',' ORDER BY s) AS a, array_agg(x ORDER BY x) AS b FROM items GROUP BY k;
-- step
INSERT INTO items VALUES (3, NULL, 2, 'b'), (2, 1, 1, 'c');
-- step
UPDATE items SET s = 'b' WHERE id % 3 = 1;
-- step
DELETE FROM items WHERE id % 3 = 2;
INSERT INTO items VALUES (1, 1, NULL, NULL), (1, 1, 3, 'c');
UPDATE items SET s = NULL WHERE k = 3;
UPDATE items SET x = 1 WHERE s IS NULL;
-- step
UPDATE items SET s = 'a' WHERE x IS NULL;
DELETE FROM items WHERE x IS NULL;
DELETE FROM items WHERE id % 3 = 1;
INSERT INTO items VALUES (3, 1, NULL, 'a'), (3, 1, 1, NULL);
-- step
UPDATE items SET s = NULL WHERE id % 3 = 0;
UPDATE items SET s = 'b' WHERE s = 'a';
-- step
UPDATE items SET x = NULL WHERE x = 1;
-- step
UPDATE items SET s = NULL WHERE k = 3;
UPDATE items SET k = NULL WHERE id % 3 = 2;
-- step
UPDATE items SET k = NULL WHERE id % 3 = 0;
-- step
UPDATE items SET s = 'c' WHERE x IS NULL;
UPDATE items SET k = 3 WHERE k = 1;
-- step
DELETE FROM items WHERE k = 3;
-- step
UPDATE items SET k = NULL WHERE k = 2;
-- step
INSERT INTO items VALUES (2, 1, NULL, 'c'), (2, 3, 1, 'a'), (1, 1, NULL, 'c');
INSERT INTO items VALUES (2, 1, 2, 'b'), (2, 1, 3, 'b');
