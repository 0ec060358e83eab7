-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
INSERT INTO items VALUES (1, 1, NULL, 'c'), (2, NULL, 2, 'c'), (3, NULL, 1, 'a');
-- view v1 IMMEDIATE
SELECT k % 2 AS g, sum(x) AS s, max(x) AS m FROM items GROUP BY k % 2;
-- step
INSERT INTO items VALUES (4, 2, 2, 'c'), (5, 2, 2, 'b'), (6, 2, 2, 'c');
-- step
INSERT INTO items VALUES (7, NULL, 1, NULL), (8, 2, 1, 'c');
-- step
UPDATE items SET k = 1 WHERE id % 3 = 2;
INSERT INTO items VALUES (9, 1, 1, NULL), (10, 1, 3, 'c');
-- step
INSERT INTO items VALUES (11, 1, NULL, NULL), (12, 1, 3, 'a');
UPDATE items SET x = 1 WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (13, 2, 2, 'a'), (14, NULL, NULL, 'a'), (15, 2, 2, 'a');
INSERT INTO items VALUES (16, 2, 1, 'b'), (17, 3, 2, 'b'), (18, 2, 1, 'b');
DELETE FROM items WHERE id % 3 = 0;
UPDATE items SET k = 1 WHERE x = 3;
-- step
DELETE FROM items WHERE x = 3;
