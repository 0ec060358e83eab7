-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
INSERT INTO items VALUES (1, 1, 3, NULL), (1, 2, 2, 'a'), (3, 2, 3, 'a'), (2, 2, 2, NULL), (1, NULL, 3, 'c'), (3, 1, 3, NULL);
-- view v1 IMMEDIATE
SELECT k, sum(x + 1) AS s, avg(x * 2) AS a, count(x + k) AS c FROM items WHERE x < 3 GROUP BY k;
-- step
UPDATE items SET s = NULL WHERE id % 3 = 1;
-- step
DELETE FROM items WHERE s = 'b';
-- step
DELETE FROM items WHERE x = 3;
-- step
UPDATE items SET s = 'b' WHERE x IS NULL;
UPDATE items SET x = 3 WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (3, 3, 3, 'a'), (2, 3, 1, 'a');
-- step
DELETE FROM items WHERE k IS NULL;
