-- engine: turso
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
INSERT INTO items VALUES (2, NULL, 2, 'b'), (2, NULL, 1, 'a'), (2, 2, 3, 'b'), (3, 3, 3, 'a');
-- view v1
SELECT k, count(DISTINCT x) AS c, sum(DISTINCT x) AS s FROM items GROUP BY k;
-- step
DELETE FROM items WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (1, NULL, 1, 'c'), (3, 2, NULL, 'b'), (3, NULL, 1, 'c');
-- step
INSERT INTO items VALUES (1, NULL, 2, 'a'), (3, 2, 1, NULL);
-- step
INSERT INTO items VALUES (3, 3, 3, 'c'), (3, 2, 3, NULL), (3, 3, 3, 'c');
-- step
UPDATE items SET k = 3 WHERE s = 'b';
INSERT INTO items VALUES (3, 1, NULL, 'c'), (3, 1, 2, 'a');
UPDATE items SET s = 'a' WHERE k = 1;
INSERT INTO items VALUES (3, NULL, 2, 'b'), (1, NULL, NULL, 'a');
-- step
INSERT INTO items VALUES (3, 2, 2, 'c'), (2, 2, 1, 'c'), (3, 2, 2, 'c');
-- step
DELETE FROM items WHERE x = 3;
-- step
UPDATE items SET x = 3 WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (3, 3, 2, NULL), (3, NULL, 1, 'b');
-- step
INSERT INTO items VALUES (2, 3, 1, 'c'), (3, NULL, 2, NULL);
UPDATE items SET k = 1 WHERE id % 3 = 0;
INSERT INTO items VALUES (1, 1, 1, 'c'), (3, 1, 1, 'a');
INSERT INTO items VALUES (1, 1, 2, 'a'), (2, 3, NULL, 'c');
-- step
INSERT INTO items VALUES (2, 2, 2, 'c'), (2, 2, 1, 'b'), (3, 2, 2, 'c');
-- step
INSERT INTO items VALUES (2, 3, 1, 'c'), (3, 2, 3, 'a');
UPDATE items SET x = 2 WHERE k = 3;
-- step
INSERT INTO items VALUES (3, 1, NULL, NULL), (3, 1, 2, 'c');
INSERT INTO items VALUES (1, 3, NULL, 'b'), (1, 2, NULL, 'b');
INSERT INTO items VALUES (3, 1, NULL, 'a'), (3, NULL, NULL, NULL);
UPDATE items SET s = 'b' WHERE s = 'a';
-- step
UPDATE items SET x = 3 WHERE id % 3 = 1;
UPDATE items SET x = 3 WHERE k = 2;
UPDATE items SET x = NULL WHERE id % 3 = 2;
INSERT INTO items VALUES (2, 3, 3, 'c'), (3, 2, NULL, 'a');
-- step
UPDATE items SET s = NULL WHERE id % 3 = 0;
UPDATE items SET x = 2 WHERE k = 2;
-- step
INSERT INTO items VALUES (3, 1, NULL, 'a'), (1, 2, 2, 'c');
UPDATE items SET k = 3 WHERE s IS NULL;
-- step
DELETE FROM items WHERE id % 3 = 2;
DELETE FROM items WHERE k = 1;
DELETE FROM items WHERE s = 'b';
INSERT INTO items VALUES (3, NULL, 3, 'a'), (1, 3, 1, 'b');
-- step
DELETE FROM items WHERE id % 3 = 1;
-- step
UPDATE items SET k = NULL WHERE x IS NULL;
