-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
INSERT INTO items VALUES (1, 3, NULL, 'c'), (3, 3, NULL, 'b'), (1, NULL, 3, 'a'), (3, 2, NULL, 'c');
-- view v1 DIFFERENTIAL
SELECT k, sum(CASE WHEN x > 1 THEN x ELSE 0 END) AS s, count(*) AS c FROM items GROUP BY k;
-- step
UPDATE items SET k = 1 WHERE s = 'a';
UPDATE items SET x = NULL WHERE k = 3;
-- step
UPDATE items SET x = 3 WHERE s = 'b';
DELETE FROM items WHERE s = 'a';
-- step
INSERT INTO items VALUES (3, 2, 2, 'a'), (2, 3, 2, 'c');
-- step
UPDATE items SET s = 'c' WHERE id % 3 = 0;
-- step
DELETE FROM items WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (3, NULL, 2, 'c'), (3, 1, NULL, 'a'), (3, NULL, 2, 'c');
DELETE FROM items WHERE x = 1;
UPDATE items SET x = 2 WHERE id % 3 = 0;
DELETE FROM items WHERE k = 3;
-- step
UPDATE items SET x = 1 WHERE id % 3 = 0;
DELETE FROM items WHERE x = 1;
-- step
DELETE FROM items WHERE id % 3 = 1;
UPDATE items SET x = 3 WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (3, 1, NULL, NULL), (1, 3, 2, 'c');
DELETE FROM items WHERE s IS NULL;
-- step
INSERT INTO items VALUES (3, 1, NULL, NULL), (2, 3, NULL, 'a'), (3, 1, NULL, NULL);
-- step
INSERT INTO items VALUES (2, NULL, 3, 'c'), (2, 3, 3, 'b');
INSERT INTO items VALUES (1, 2, 3, 'b'), (3, 3, 2, 'b'), (1, 2, 3, 'b');
-- step
INSERT INTO items VALUES (3, 2, 2, 'b'), (1, NULL, 3, NULL);
DELETE FROM items WHERE id % 3 = 2;
