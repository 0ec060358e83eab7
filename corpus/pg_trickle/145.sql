-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
INSERT INTO items VALUES (1, 2, 1, 'b'), (2, 3, 2, 'c'), (3, 3, 3, NULL), (4, 3, 1, NULL), (5, 1, 2, 'b'), (6, 2, 1, 'b');
-- view v1 DIFFERENTIAL
SELECT k, sum(x) AS s FROM items GROUP BY k ORDER BY 2, 1 LIMIT 2 OFFSET 1;
-- step
UPDATE items SET k = 3 WHERE id % 3 = 2;
-- step
UPDATE items SET x = 3 WHERE x = 1;
-- step
INSERT INTO items VALUES (7, 3, 3, 'c'), (8, 1, NULL, 'b');
INSERT INTO items VALUES (9, 3, NULL, 'a'), (10, NULL, NULL, 'b');
DELETE FROM items WHERE k IS NULL;
UPDATE items SET k = 1 WHERE x IS NULL;
-- step
UPDATE items SET k = 1 WHERE k = 2;
UPDATE items SET s = 'a' WHERE s IS NULL;
-- step
UPDATE items SET k = 2 WHERE k = 3;
-- step
INSERT INTO items VALUES (11, 3, NULL, 'c'), (12, 1, 1, 'b');
INSERT INTO items VALUES (13, 3, NULL, 'b'), (14, 1, 3, 'a');
