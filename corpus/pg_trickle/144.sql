-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
INSERT INTO items VALUES (2, 1, NULL, 'c'), (3, NULL, NULL, 'b'), (2, NULL, 2, 'b'), (1, 2, NULL, NULL), (1, 1, 3, 'c');
-- view v1 DIFFERENTIAL
SELECT k, bit_or(x) AS a, jsonb_agg(x ORDER BY x) AS b FROM items WHERE s <> 'c' GROUP BY k;
-- step
UPDATE items SET x = 3 WHERE k = 3;
-- step
INSERT INTO items VALUES (3, 1, 3, 'c'), (3, 3, 3, 'b');
DELETE FROM items WHERE x = 1;
-- step
DELETE FROM items WHERE k = 1;
-- step
DELETE FROM items WHERE x = 1;
-- step
DELETE FROM items WHERE k = 3;
-- step
INSERT INTO items VALUES (1, 2, 3, 'a'), (3, 2, NULL, 'b');
INSERT INTO items VALUES (3, 3, 2, 'c'), (2, 2, NULL, 'a');
