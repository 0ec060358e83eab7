-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
INSERT INTO items VALUES (1, 3, 1, 'b'), (2, NULL, NULL, 'c'), (3, NULL, 3, 'b'), (4, 2, 1, 'b');
-- view v1 DIFFERENTIAL
SELECT k, count(DISTINCT x) AS c, sum(DISTINCT x) AS s FROM items GROUP BY k;
-- step
UPDATE items SET k = 3 WHERE id % 3 = 2;
INSERT INTO items VALUES (5, 1, 2, 'b'), (6, NULL, 2, 'a');
UPDATE items SET s = 'c' WHERE k IS NULL;
DELETE FROM items WHERE s = 'b';
-- step
INSERT INTO items VALUES (7, 1, 2, 'c'), (8, 2, NULL, 'a');
UPDATE items SET k = NULL WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (9, NULL, 2, 'a'), (10, 1, 3, 'a'), (11, NULL, 2, 'a');
-- step
INSERT INTO items VALUES (12, NULL, 2, NULL), (13, 3, NULL, 'b');
-- step
DELETE FROM items WHERE x = 2;
INSERT INTO items VALUES (14, 2, 2, 'c'), (15, 2, 3, 'a');
DELETE FROM items WHERE id % 3 = 2;
UPDATE items SET s = NULL WHERE s = 'b';
-- step
UPDATE items SET x = 3 WHERE x = 1;
