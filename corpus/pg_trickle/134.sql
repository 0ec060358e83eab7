-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
INSERT INTO items VALUES (1, NULL, 2, 'a'), (2, 3, 2, NULL), (3, 3, 3, 'c'), (4, 3, 2, 'b');
-- view v1 DIFFERENTIAL
SELECT k, sum(CASE WHEN x > 1 THEN x ELSE 0 END) AS s, count(*) AS c FROM items GROUP BY k;
-- step
UPDATE items SET s = 'c' WHERE s IS NULL;
-- step
UPDATE items SET x = 3 WHERE s = 'c';
UPDATE items SET k = NULL WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (5, 1, 2, 'c'), (6, 2, 1, 'c');
-- step
UPDATE items SET x = NULL WHERE s = 'c';
-- step
UPDATE items SET k = NULL WHERE s = 'b';
INSERT INTO items VALUES (7, 2, 3, 'c'), (8, 1, 1, 'a');
-- step
DELETE FROM items WHERE s = 'b';
DELETE FROM items WHERE x = 3;
INSERT INTO items VALUES (9, 2, 1, 'c'), (10, 3, 1, 'c');
INSERT INTO items VALUES (11, 3, 1, 'a'), (12, 2, 2, 'a'), (13, 3, 1, 'a');
