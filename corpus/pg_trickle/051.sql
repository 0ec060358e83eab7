-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
INSERT INTO items VALUES (1, 3, NULL, 'a'), (1, 3, 2, 'a'), (3, NULL, 3, 'b'), (2, NULL, 2, 'b'), (3, 2, 1, NULL);
-- view v1 DIFFERENTIAL
SELECT k, sum(CASE WHEN x > 1 THEN x ELSE 0 END) AS s, count(*) AS c FROM items GROUP BY k;
-- step
UPDATE items SET k = 1 WHERE k = 1;
-- step
UPDATE items SET s = 'b' WHERE id % 3 = 2;
-- step
UPDATE items SET x = 3 WHERE k = 2;
-- step
UPDATE items SET s = NULL WHERE x = 2;
-- step
DELETE FROM items WHERE x = 2;
-- step
INSERT INTO items VALUES (2, 2, 1, 'b'), (2, 1, 2, 'a'), (1, 2, 1, 'b');
INSERT INTO items VALUES (3, 2, 1, NULL), (3, 2, 2, 'c');
-- step
INSERT INTO items VALUES (3, NULL, NULL, 'a'), (3, 1, 3, 'a'), (1, NULL, NULL, 'a');
INSERT INTO items VALUES (1, 1, 1, NULL), (2, 2, 2, 'b'), (2, 1, 1, NULL);
INSERT INTO items VALUES (2, 2, NULL, 'b'), (2, 2, 2, 'c'), (3, 2, NULL, 'b');
DELETE FROM items WHERE x = 1;
-- step
UPDATE items SET x = 3 WHERE s = 'b';
-- step
UPDATE items SET k = 1 WHERE id % 3 = 0;
DELETE FROM items WHERE k = 1;
-- step
UPDATE items SET s = 'b' WHERE k = 2;
-- step
DELETE FROM items WHERE x = 2;
UPDATE items SET k = 3 WHERE id % 3 = 1;
DELETE FROM items WHERE x = 2;
DELETE FROM items WHERE id % 3 = 1;
-- step
UPDATE items SET s = 'a' WHERE id % 3 = 1;
INSERT INTO items VALUES (3, 2, 3, 'c'), (2, NULL, 2, NULL);
UPDATE items SET k = 1 WHERE x = 2;
DELETE FROM items WHERE id % 3 = 0;
