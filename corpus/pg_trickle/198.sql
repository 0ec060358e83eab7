-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
INSERT INTO items VALUES (2, 1, 1, 'b'), (1, 1, NULL, 'b'), (3, 1, 2, 'b');
-- view v1 DIFFERENTIAL
SELECT k, count(DISTINCT x) AS c, sum(DISTINCT x) AS s FROM items GROUP BY k;
-- step
UPDATE items SET k = 2 WHERE x IS NULL;
-- step
INSERT INTO items VALUES (3, NULL, NULL, 'c'), (3, NULL, 2, 'b'), (3, NULL, NULL, 'c');
UPDATE items SET s = 'a' WHERE s IS NULL;
-- step
UPDATE items SET x = 1 WHERE k = 3;
UPDATE items SET s = 'b' WHERE x IS NULL;
-- step
INSERT INTO items VALUES (3, 1, 2, 'c'), (2, 3, 1, NULL);
UPDATE items SET x = 2 WHERE s = 'b';
DELETE FROM items WHERE id % 3 = 0;
INSERT INTO items VALUES (1, 2, 3, 'b'), (2, 1, 1, 'a'), (1, 2, 3, 'b');
-- step
UPDATE items SET k = 2 WHERE x = 2;
-- step
UPDATE items SET s = NULL WHERE k = 2;
