-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
INSERT INTO items VALUES (1, 3, 2, NULL), (2, 1, 3, 'b'), (3, NULL, 1, NULL), (4, 3, 2, NULL);
-- view v1 IMMEDIATE
SELECT k, sum(x) AS s, rank() OVER (ORDER BY sum(x)) AS r FROM items GROUP BY k;
-- step
DELETE FROM items WHERE k = 3;
UPDATE items SET x = 1 WHERE x IS NULL;
-- step
DELETE FROM items WHERE s = 'b';
-- step
INSERT INTO items VALUES (7, 1, 2, 'b'), (8, NULL, 2, 'c'), (9, 1, 2, 'b');
-- step
INSERT INTO items VALUES (10, 3, 2, 'a'), (11, NULL, 3, 'b');
-- step
INSERT INTO items VALUES (12, 2, 2, NULL), (13, NULL, 1, 'b');
UPDATE items SET k = 3 WHERE k = 2;
DELETE FROM items WHERE k = 3;
UPDATE items SET x = 1 WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (14, NULL, 2, 'a'), (15, 1, 2, 'b'), (16, NULL, 2, 'a');
