-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
INSERT INTO items VALUES (2, 3, 1, 'c'), (2, NULL, NULL, NULL), (3, 1, 3, NULL), (3, 2, 3, 'a'), (1, 1, NULL, 'b');
-- view v1 DIFFERENTIAL
SELECT k, sum(x) AS s, count(x) AS c, count(*) AS m FROM items GROUP BY k;
-- step
DELETE FROM items WHERE k = 1;
DELETE FROM items WHERE id % 3 = 2;
UPDATE items SET x = 1 WHERE id % 3 = 2;
UPDATE items SET x = 2 WHERE id % 3 = 1;
-- step
UPDATE items SET x = 2 WHERE id % 3 = 2;
UPDATE items SET s = NULL WHERE x = 1;
UPDATE items SET k = NULL WHERE x IS NULL;
UPDATE items SET x = 3 WHERE id % 3 = 1;
-- step
DELETE FROM items WHERE s = 'c';
-- step
INSERT INTO items VALUES (3, 2, 2, NULL), (3, 2, 1, 'b');
-- step
DELETE FROM items WHERE id % 3 = 1;
INSERT INTO items VALUES (2, 2, 1, NULL), (3, 1, 1, 'b'), (1, 2, 1, NULL);
-- step
UPDATE items SET x = 2 WHERE x IS NULL;
