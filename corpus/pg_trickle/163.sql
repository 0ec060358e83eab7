-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
INSERT INTO items VALUES (1, NULL, 3, 'b'), (2, 1, 3, 'b'), (3, 3, 1, 'c'), (1, 2, 1, 'b'), (1, 1, 3, 'c');
-- view v1 DIFFERENTIAL
SELECT k, string_agg(s, ',' ORDER BY s) AS a, array_agg(x ORDER BY x) AS b FROM items GROUP BY k;
-- step
INSERT INTO items VALUES (2, 1, NULL, 'b'), (2, 3, NULL, 'b'), (1, 1, NULL, 'b');
UPDATE items SET k = NULL WHERE id % 3 = 1;
UPDATE items SET k = NULL WHERE x IS NULL;
UPDATE items SET k = NULL WHERE id % 3 = 2;
-- step
DELETE FROM items WHERE id % 3 = 2;
INSERT INTO items VALUES (1, 2, NULL, 'b'), (3, 1, 1, NULL);
INSERT INTO items VALUES (3, 3, 1, 'b'), (3, 1, 1, 'a'), (3, 3, 1, 'b');
DELETE FROM items WHERE k = 2;
-- step
UPDATE items SET x = NULL WHERE id % 3 = 1;
UPDATE items SET s = 'a' WHERE s = 'a';
-- step
INSERT INTO items VALUES (3, 2, 2, 'a'), (2, 2, 2, 'a');
UPDATE items SET k = 2 WHERE k = 1;
DELETE FROM items WHERE s = 'a';
UPDATE items SET k = NULL WHERE id % 3 = 1;
-- step
UPDATE items SET s = 'b' WHERE k = 1;
-- step
DELETE FROM items WHERE x = 1;
