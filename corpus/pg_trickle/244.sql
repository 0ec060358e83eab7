-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
INSERT INTO items VALUES (1, 3, 2, 'a'), (2, 1, 1, NULL), (3, 1, 3, 'b'), (4, 2, 2, 'b'), (5, 1, 2, NULL), (6, 3, 2, 'a');
-- view v1 DIFFERENTIAL
SELECT k, bit_or(x) AS a, jsonb_agg(x ORDER BY x) AS b FROM items WHERE s <> 'c' GROUP BY k;
-- step
INSERT INTO items VALUES (7, 2, NULL, NULL), (8, 1, 2, NULL), (9, 2, NULL, NULL);
-- step
UPDATE items SET x = 3 WHERE k = 2;
UPDATE items SET s = 'a' WHERE x = 3;
UPDATE items SET s = 'b' WHERE id % 3 = 1;
UPDATE items SET x = 2 WHERE k = 2;
-- step
DELETE FROM items WHERE k = 2;
-- step
UPDATE items SET x = 2 WHERE s = 'c';
-- step
UPDATE items SET x = NULL WHERE s = 'a';
INSERT INTO items VALUES (10, 3, 2, NULL), (11, NULL, 2, 'c');
-- step
INSERT INTO items VALUES (12, 1, 2, 'b'), (13, 2, 2, NULL);
UPDATE items SET k = 1 WHERE x = 3;
INSERT INTO items VALUES (14, 2, 3, 'c'), (15, 2, 1, 'b');
UPDATE items SET x = 1 WHERE id % 3 = 1;
