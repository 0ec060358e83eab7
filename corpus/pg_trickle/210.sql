-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
INSERT INTO items VALUES (1, NULL, 1, 'a'), (2, 1, 3, 'b'), (3, 1, 1, 'c'), (4, 2, 3, 'b'), (5, NULL, 1, 'a');
-- view v1 DIFFERENTIAL
SELECT k, min(x) FILTER (WHERE s <> 'a') AS lo, max(x) FILTER (WHERE x < 3) AS hi, count(x) FILTER (WHERE x > 1) AS c FROM items GROUP BY k;
-- step
DELETE FROM items WHERE s = 'a';
-- step
INSERT INTO items VALUES (6, NULL, 3, 'a'), (7, 3, 3, 'a');
-- step
INSERT INTO items VALUES (8, 3, 2, NULL), (9, 2, 1, NULL);
-- step
UPDATE items SET k = 2 WHERE k = 1;
UPDATE items SET s = 'c' WHERE id % 3 = 2;
-- step
UPDATE items SET k = 2 WHERE x = 2;
-- step
UPDATE items SET k = 3 WHERE x = 3;
