-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
INSERT INTO items VALUES (3, NULL, 2, NULL), (3, 2, NULL, 'a'), (3, 2, 2, 'a'), (2, NULL, 2, NULL);
-- view v1 IMMEDIATE
SELECT k, sum(x) AS s, rank() OVER (ORDER BY sum(x)) AS r FROM items GROUP BY k;
-- step
INSERT INTO items VALUES (2, 1, 3, 'a'), (2, 3, 1, 'b'), (2, 1, 3, 'a');
INSERT INTO items VALUES (3, 2, 3, 'c'), (1, 2, 1, 'c');
DELETE FROM items WHERE x = 2;
UPDATE items SET s = 'c' WHERE k = 2;
-- step
UPDATE items SET s = 'a' WHERE id % 3 = 1;
UPDATE items SET s = NULL WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (1, NULL, 1, 'a'), (1, 1, NULL, NULL);
UPDATE items SET s = 'b' WHERE k = 1;
INSERT INTO items VALUES (2, 2, 1, 'b'), (2, NULL, NULL, NULL), (3, 2, 1, 'b');
INSERT INTO items VALUES (2, 3, 3, 'c'), (1, NULL, 2, NULL);
-- step
INSERT INTO items VALUES (2, 1, 2, 'a'), (2, 2, 2, 'c'), (3, 1, 2, 'a');
-- step
UPDATE items SET k = 2 WHERE k = 3;
DELETE FROM items WHERE s = 'b';
-- step
UPDATE items SET x = 2 WHERE id % 3 = 2;
