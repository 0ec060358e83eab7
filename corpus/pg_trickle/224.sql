-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
INSERT INTO items VALUES (1, 3, 3, 'a'), (2, NULL, 1, 'b'), (3, NULL, 3, NULL);
-- view v1 DIFFERENTIAL
SELECT k, string_agg(s, ',' ORDER BY s) AS a, array_agg(x ORDER BY x) AS b FROM items GROUP BY k;
-- step
DELETE FROM items WHERE k = 1;
UPDATE items SET x = 3 WHERE id % 3 = 1;
-- step
UPDATE items SET x = NULL WHERE s = 'a';
-- step
UPDATE items SET k = 1 WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (9, NULL, 2, NULL), (10, 1, 1, NULL);
UPDATE items SET s = 'c' WHERE s = 'c';
-- step
DELETE FROM items WHERE id % 3 = 1;
INSERT INTO items VALUES (14, 1, 3, 'b'), (15, 2, 1, 'a'), (16, 1, 3, 'b');
-- step
UPDATE items SET x = 3 WHERE s = 'a';
UPDATE items SET x = 3 WHERE s = 'b';
