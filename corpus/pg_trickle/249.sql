-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
INSERT INTO items VALUES (3, NULL, 2, 'b'), (2, 2, NULL, NULL), (3, 2, 3, 'a');
-- view v1 DIFFERENTIAL
SELECT k, sum(x) AS s FROM items GROUP BY k ORDER BY 2, 1 LIMIT 2 OFFSET 1;
-- step
INSERT INTO items VALUES (3, 2, NULL, 'b'), (1, 1, 2, 'c'), (2, 2, NULL, 'b');
INSERT INTO items VALUES (2, 2, 2, 'b'), (2, 1, NULL, 'c');
-- step
INSERT INTO items VALUES (2, 3, 2, NULL), (2, 3, 3, NULL), (1, 3, 2, NULL);
UPDATE items SET k = 3 WHERE x = 3;
-- step
INSERT INTO items VALUES (2, NULL, 2, NULL), (3, 3, 1, 'c'), (1, NULL, 2, NULL);
DELETE FROM items WHERE k = 3;
-- step
UPDATE items SET k = NULL WHERE x = 2;
-- step
INSERT INTO items VALUES (3, 2, NULL, 'b'), (1, NULL, 3, 'b');
-- step
UPDATE items SET k = 1 WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (3, 1, NULL, 'a'), (2, 3, 2, NULL), (1, 1, NULL, 'a');
-- step
INSERT INTO items VALUES (2, 3, 1, 'b'), (3, 1, NULL, 'b');
-- step
DELETE FROM items WHERE id % 3 = 2;
-- step
DELETE FROM items WHERE x = 2;
INSERT INTO items VALUES (1, 3, 2, 'c'), (3, 1, 1, 'a');
UPDATE items SET x = 3 WHERE id % 3 = 1;
INSERT INTO items VALUES (3, NULL, 3, 'a'), (1, 3, 1, NULL);
-- step
DELETE FROM items WHERE id % 3 = 2;
DELETE FROM items WHERE k = 1;
-- step
UPDATE items SET s = 'b' WHERE id % 3 = 2;
