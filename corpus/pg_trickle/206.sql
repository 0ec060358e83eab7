-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
INSERT INTO items VALUES (2, 3, NULL, NULL), (3, 1, 2, 'c'), (1, 1, 2, 'b');
-- view v1 DIFFERENTIAL
SELECT k, sum(x) FILTER (WHERE x > 1) AS s, count(*) FILTER (WHERE s = 'a') AS c, avg(x) FILTER (WHERE x < 3) AS a FROM items GROUP BY k;
-- step
UPDATE items SET k = 2 WHERE x = 2;
-- step
UPDATE items SET s = 'a' WHERE x = 2;
-- step
DELETE FROM items WHERE k = 1;
UPDATE items SET x = 1 WHERE s = 'b';
-- step
INSERT INTO items VALUES (3, 1, NULL, NULL), (3, 2, 1, 'a');
UPDATE items SET x = 2 WHERE x IS NULL;
DELETE FROM items WHERE id % 3 = 2;
UPDATE items SET s = 'b' WHERE x = 1;
-- step
DELETE FROM items WHERE k IS NULL;
INSERT INTO items VALUES (1, NULL, 2, NULL), (3, 1, 1, 'a'), (3, NULL, 2, NULL);
-- step
UPDATE items SET x = 3 WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (1, 3, 2, 'c'), (3, 2, NULL, 'b');
-- step
INSERT INTO items VALUES (2, 2, NULL, 'a'), (1, 2, 1, NULL);
-- step
UPDATE items SET s = 'c' WHERE id % 3 = 1;
INSERT INTO items VALUES (3, 3, 1, NULL), (2, 1, 2, 'c'), (1, 3, 1, NULL);
-- step
INSERT INTO items VALUES (2, 2, 3, 'b'), (3, 3, 3, 'c');
-- step
INSERT INTO items VALUES (3, 2, NULL, NULL), (2, 3, 2, 'b'), (3, 2, NULL, NULL);
-- step
INSERT INTO items VALUES (2, 1, 1, 'b'), (1, 1, 3, 'b');
-- step
INSERT INTO items VALUES (2, 2, 3, 'c'), (3, 3, 3, 'c');
-- step
INSERT INTO items VALUES (2, 1, 2, 'b'), (3, 3, 2, 'c');
-- step
UPDATE items SET k = 3 WHERE x = 3;
-- step
UPDATE items SET k = NULL WHERE id % 3 = 2;
DELETE FROM items WHERE s = 'b';
DELETE FROM items WHERE k = 2;
UPDATE items SET x = 3 WHERE k = 3;
-- step
DELETE FROM items WHERE k IS NULL;
-- step
UPDATE items SET x = 2 WHERE id % 3 = 2;
UPDATE items SET k = 3 WHERE k = 1;
DELETE FROM items WHERE s = 'a';
UPDATE items SET s = 'b' WHERE s = 'c';
-- step
UPDATE items SET s = 'a' WHERE s = 'c';
-- step
UPDATE items SET s = 'c' WHERE id % 3 = 1;
