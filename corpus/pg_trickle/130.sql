-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
INSERT INTO items VALUES (1, 3, 2, NULL), (2, 2, NULL, 'c'), (3, 2, 2, 'b');
-- view v1 DIFFERENTIAL
SELECT k, sum(x) AS s, rank() OVER (ORDER BY sum(x)) AS r FROM items GROUP BY k;
-- step
DELETE FROM items WHERE x = 3;
-- step
UPDATE items SET k = 2 WHERE x = 3;
-- step
UPDATE items SET k = 2 WHERE k = 3;
UPDATE items SET s = 'c' WHERE x IS NULL;
-- step
UPDATE items SET s = 'a' WHERE id % 3 = 0;
DELETE FROM items WHERE x IS NULL;
UPDATE items SET s = 'a' WHERE k = 3;
UPDATE items SET k = 3 WHERE k = 1;
-- step
UPDATE items SET s = 'a' WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (11, 1, NULL, 'b'), (12, 2, NULL, NULL);
INSERT INTO items VALUES (13, 2, 1, NULL), (14, 1, 1, 'a');
INSERT INTO items VALUES (15, 2, NULL, 'c'), (16, 2, 3, NULL), (17, 2, NULL, 'c');
INSERT INTO items VALUES (18, 2, NULL, 'a'), (19, 3, 2, 'a');
