-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
INSERT INTO items VALUES (1, NULL, NULL, 'c'), (2, 2, NULL, 'c'), (3, 1, 2, 'b'), (4, 1, NULL, 'b'), (5, 3, 3, 'c');
-- view v1 IMMEDIATE
SELECT k, min(x) FILTER (WHERE s <> 'a') AS lo, max(x) FILTER (WHERE x < 3) AS hi, count(x) FILTER (WHERE x > 1) AS c FROM items GROUP BY k;
-- step
DELETE FROM items WHERE x IS NULL;
-- step
DELETE FROM items WHERE x = 2;
-- step
DELETE FROM items WHERE id % 3 = 1;
INSERT INTO items VALUES (6, 2, 3, NULL), (7, 1, 3, 'b'), (8, 2, 3, NULL);
UPDATE items SET s = 'a' WHERE id % 3 = 2;
DELETE FROM items WHERE s = 'b';
-- step
INSERT INTO items VALUES (9, 1, 1, 'b'), (10, 2, 2, 'c');
INSERT INTO items VALUES (11, 1, NULL, NULL), (12, NULL, 3, 'b');
-- step
INSERT INTO items VALUES (13, 3, 3, 'c'), (14, 3, NULL, 'b');
INSERT INTO items VALUES (15, 1, 2, 'a'), (16, NULL, 3, 'b');
-- step
UPDATE items SET x = 1 WHERE id % 3 = 0;
