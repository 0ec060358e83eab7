-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
INSERT INTO items VALUES (3, 1, 3, 'c'), (1, NULL, NULL, NULL), (1, 1, 3, NULL), (2, 3, 2, 'a');
-- view v1 DIFFERENTIAL
SELECT k, sum(x) AS s, rank() OVER (ORDER BY sum(x)) AS r FROM items GROUP BY k;
-- step
DELETE FROM items WHERE k IS NULL;
UPDATE items SET s = NULL WHERE id % 3 = 1;
INSERT INTO items VALUES (1, 3, 1, 'b'), (3, 3, 3, 'a');
INSERT INTO items VALUES (1, 2, 3, 'c'), (1, 3, 3, 'c');
-- step
INSERT INTO items VALUES (2, 2, 3, 'a'), (2, 1, 1, 'a');
DELETE FROM items WHERE x = 3;
UPDATE items SET s = 'a' WHERE s IS NULL;
DELETE FROM items WHERE k = 3;
-- step
DELETE FROM items WHERE k = 2;
DELETE FROM items WHERE k = 1;
-- step
UPDATE items SET x = 1 WHERE x = 3;
-- step
DELETE FROM items WHERE id % 3 = 2;
INSERT INTO items VALUES (1, NULL, 3, 'b'), (1, 2, 1, NULL);
INSERT INTO items VALUES (2, 3, 1, NULL), (2, NULL, 2, 'b'), (2, 3, 1, NULL);
INSERT INTO items VALUES (1, 2, 3, NULL), (1, NULL, 1, 'b'), (3, 2, 3, NULL);
-- step
INSERT INTO items VALUES (1, NULL, 3, NULL), (3, 3, 3, 'a');
