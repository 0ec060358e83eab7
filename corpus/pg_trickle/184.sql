-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
INSERT INTO items VALUES (1, 2, 2, NULL), (2, 3, 2, 'c'), (3, 3, 1, 'c');
-- view v1 IMMEDIATE
WITH w AS (SELECT k, x FROM items) SELECT k, max(x) AS m, sum(x) AS s FROM w GROUP BY k;
-- step
INSERT INTO items VALUES (4, 3, 2, 'a'), (5, 3, 2, 'b'), (6, 3, 2, 'a');
UPDATE items SET k = 3 WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (7, 2, 2, 'c'), (8, 1, 1, 'b');
-- step
UPDATE items SET x = 1 WHERE id % 3 = 0;
-- step
DELETE FROM items WHERE s = 'b';
-- step
UPDATE items SET k = 2 WHERE id % 3 = 1;
-- step
UPDATE items SET k = NULL WHERE x = 2;
