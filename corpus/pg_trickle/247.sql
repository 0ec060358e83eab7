-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
INSERT INTO items VALUES (1, NULL, 2, 'b'), (2, 3, 1, 'b'), (3, 1, 1, 'b'), (4, 2, 1, 'c');
-- view v1 IMMEDIATE
SELECT k, sum(CASE WHEN x > 1 THEN x ELSE 0 END) AS s, count(*) AS c FROM items GROUP BY k;
-- step
INSERT INTO items VALUES (5, 1, 3, 'b'), (6, 2, 3, NULL);
-- step
DELETE FROM items WHERE x = 2;
INSERT INTO items VALUES (7, 1, 1, 'b'), (8, NULL, 3, 'b'), (9, 1, 1, 'b');
UPDATE items SET x = 1 WHERE id % 3 = 2;
DELETE FROM items WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (10, NULL, NULL, 'a'), (11, NULL, 2, NULL);
INSERT INTO items VALUES (12, 1, NULL, 'c'), (13, 2, 2, NULL);
-- step
UPDATE items SET k = 1 WHERE id % 3 = 2;
-- step
UPDATE items SET s = 'a' WHERE x = 1;
-- step
INSERT INTO items VALUES (14, 2, NULL, 'b'), (15, 3, 2, 'b');
