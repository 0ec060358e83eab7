-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
INSERT INTO items VALUES (1, 1, 3, 'b'), (1, 3, 2, NULL), (3, 3, 2, 'c');
-- view v1 IMMEDIATE
SELECT k, sum(x) AS s, rank() OVER (ORDER BY sum(x)) AS r FROM items GROUP BY k;
-- step
DELETE FROM items WHERE s = 'a';
-- step
DELETE FROM items WHERE k = 3;
-- step
UPDATE items SET k = 1 WHERE id % 3 = 2;
-- step
UPDATE items SET s = NULL WHERE s = 'c';
UPDATE items SET k = 3 WHERE k = 1;
DELETE FROM items WHERE x = 2;
DELETE FROM items WHERE x = 2;
-- step
UPDATE items SET x = 1 WHERE id % 3 = 1;
DELETE FROM items WHERE k IS NULL;
INSERT INTO items VALUES (3, 3, 2, NULL), (1, 3, NULL, 'a'), (1, 3, 2, NULL);
UPDATE items SET k = 3 WHERE s = 'a';
-- step
UPDATE items SET k = 1 WHERE id % 3 = 2;
-- step
UPDATE items SET k = 1 WHERE k = 2;
-- step
INSERT INTO items VALUES (1, 3, 2, NULL), (2, 1, 2, 'b');
-- step
UPDATE items SET x = 2 WHERE id % 3 = 0;
-- step
UPDATE items SET k = 2 WHERE id % 3 = 0;
UPDATE items SET s = 'b' WHERE k = 3;
INSERT INTO items VALUES (1, 3, NULL, 'a'), (1, 2, NULL, 'c'), (1, 3, NULL, 'a');
INSERT INTO items VALUES (2, 1, 1, 'c'), (2, NULL, 3, NULL), (2, 1, 1, 'c');
-- step
UPDATE items SET k = NULL WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (2, 2, NULL, 'a'), (2, 3, NULL, NULL);
