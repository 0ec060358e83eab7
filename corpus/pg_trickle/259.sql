-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
INSERT INTO items VALUES (1, 2, 1, 'a'), (2, 3, 2, 'b'), (3, 2, 3, 'c'), (4, 2, NULL, NULL);
-- view v1 DIFFERENTIAL
SELECT k, sum(x) AS s FROM items GROUP BY k HAVING sum(x) > 2;
-- step
INSERT INTO items VALUES (5, 2, 1, 'b'), (6, 3, 3, 'a');
-- step
INSERT INTO items VALUES (7, 3, NULL, 'c'), (8, 2, 1, 'a');
UPDATE items SET s = NULL WHERE x = 2;
-- step
INSERT INTO items VALUES (9, 1, NULL, 'a'), (10, 3, 1, 'b'), (11, 1, NULL, 'a');
-- step
UPDATE items SET s = 'c' WHERE s = 'b';
INSERT INTO items VALUES (12, 2, 2, 'c'), (13, 3, 2, 'a'), (14, 2, 2, 'c');
UPDATE items SET s = 'c' WHERE id % 3 = 0;
UPDATE items SET s = 'a' WHERE x IS NULL;
-- step
DELETE FROM items WHERE k = 3;
-- step
UPDATE items SET x = NULL WHERE s = 'c';
