-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
INSERT INTO items VALUES (1, 3, 3, 'b'), (2, NULL, NULL, 'c'), (3, 3, 2, 'c'), (4, 1, 3, 'a'), (5, 2, NULL, NULL);
-- view v1
WITH w AS (SELECT k, x FROM items) SELECT k, max(x) AS m, sum(x) AS s FROM w GROUP BY k;
-- step
INSERT INTO items VALUES (6, 2, 2, 'c'), (7, 2, 3, 'a');
-- step
INSERT INTO items VALUES (8, 2, 3, 'a'), (9, 2, NULL, 'b');
-- step
DELETE FROM items WHERE k IS NULL;
UPDATE items SET k = 1 WHERE x IS NULL;
UPDATE items SET k = 3 WHERE s = 'a';
INSERT INTO items VALUES (10, 1, 2, 'c'), (11, NULL, 2, 'a');
-- step
UPDATE items SET s = 'a' WHERE s = 'c';
-- step
UPDATE items SET s = 'a' WHERE k = 1;
-- step
INSERT INTO items VALUES (12, 2, 2, 'a'), (13, NULL, 2, 'b'), (14, 2, 2, 'a');
