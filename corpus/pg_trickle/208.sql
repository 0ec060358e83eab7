-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
INSERT INTO items VALUES (1, 2, 2, 'b'), (2, 3, 2, 'c'), (3, NULL, 1, 'a');
-- view v1 IMMEDIATE
SELECT k, bit_or(x) AS a, jsonb_agg(x ORDER BY x) AS b FROM items WHERE s <> 'c' GROUP BY k;
-- step
INSERT INTO items VALUES (8, NULL, 3, 'b'), (9, NULL, 3, 'b');
-- step
INSERT INTO items VALUES (10, 3, 2, NULL), (11, 2, 2, 'a');
-- step
UPDATE items SET k = 1 WHERE k IS NULL;
INSERT INTO items VALUES (12, NULL, 1, NULL), (13, 2, 2, 'c');
-- step
INSERT INTO items VALUES (14, NULL, 2, 'a'), (15, NULL, 2, 'c'), (16, NULL, 2, 'a');
UPDATE items SET k = 1 WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (17, 2, 3, NULL), (18, 1, NULL, NULL);
INSERT INTO items VALUES (19, 3, 2, NULL), (20, NULL, 1, 'c');
-- step
DELETE FROM items WHERE s = 'a';
DELETE FROM items WHERE k = 3;
