-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
INSERT INTO items VALUES (2, 2, 2, 'b'), (2, NULL, 1, 'c'), (1, NULL, NULL, 'c');
-- view v1 DIFFERENTIAL
SELECT k, string_agg(s, ',' ORDER BY s) AS a, array_agg(x ORDER BY x) AS b FROM items GROUP BY k;
-- step
UPDATE items SET x = 1 WHERE k = 2;
UPDATE items SET x = 3 WHERE s = 'c';
UPDATE items SET x = NULL WHERE k = 2;
INSERT INTO items VALUES (3, NULL, 3, 'a'), (1, 2, 1, NULL);
-- step
UPDATE items SET k = NULL WHERE id % 3 = 2;
UPDATE items SET s = 'c' WHERE id % 3 = 1;
UPDATE items SET x = 1 WHERE x = 3;
INSERT INTO items VALUES (3, 3, NULL, 'b'), (1, 3, 2, 'c');
-- step
INSERT INTO items VALUES (1, 2, 1, 'a'), (1, 3, 1, 'a'), (3, 2, 1, 'a');
INSERT INTO items VALUES (3, NULL, 1, 'c'), (1, 3, 2, 'c');
-- step
UPDATE items SET s = 'c' WHERE id % 3 = 1;
UPDATE items SET k = 1 WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (2, NULL, 2, 'c'), (1, 2, 1, 'a');
-- step
DELETE FROM items WHERE id % 3 = 0;
-- step
UPDATE items SET s = 'b' WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (3, 1, 1, 'b'), (2, 3, 1, 'a');
UPDATE items SET s = 'a' WHERE s = 'a';
-- step
UPDATE items SET s = 'c' WHERE x = 1;
-- step
UPDATE items SET k = NULL WHERE x IS NULL;
-- step
UPDATE items SET s = 'c' WHERE k = 2;
-- step
UPDATE items SET x = 3 WHERE x = 2;
-- step
INSERT INTO items VALUES (2, 3, 2, 'b'), (3, 3, NULL, 'b'), (1, 3, 2, 'b');
-- step
INSERT INTO items VALUES (1, 2, 3, NULL), (1, 1, 3, 'a');
-- step
INSERT INTO items VALUES (1, 3, 2, NULL), (1, 2, 2, 'b'), (1, 3, 2, NULL);
UPDATE items SET x = 2 WHERE s = 'c';
DELETE FROM items WHERE s = 'c';
DELETE FROM items WHERE s = 'b';
-- step
INSERT INTO items VALUES (2, NULL, 1, 'b'), (2, NULL, 2, 'c'), (1, NULL, 1, 'b');
-- step
UPDATE items SET x = 1 WHERE k IS NULL;
-- step
UPDATE items SET x = 1 WHERE s = 'c';
-- step
UPDATE items SET s = 'b' WHERE x IS NULL;
