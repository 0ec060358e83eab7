-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
INSERT INTO items VALUES (1, 3, 2, 'c'), (2, 2, 3, 'c'), (3, 2, 2, 'a');
-- view v1 IMMEDIATE
SELECT k, sum(x) AS s FROM items GROUP BY k ORDER BY 2, 1 LIMIT 2 OFFSET 1;
-- step
INSERT INTO items VALUES (4, 3, 2, 'c'), (5, 3, NULL, 'c');
-- step
INSERT INTO items VALUES (6, 1, NULL, 'c'), (7, NULL, 2, 'a');
-- step
DELETE FROM items WHERE id % 3 = 2;
DELETE FROM items WHERE x = 3;
-- step
UPDATE items SET s = NULL WHERE s = 'a';
-- step
DELETE FROM items WHERE id % 3 = 2;
DELETE FROM items WHERE id % 3 = 0;
-- step
UPDATE items SET k = NULL WHERE k IS NULL;
