-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
INSERT INTO items VALUES (2, 1, 3, 'b'), (2, 1, NULL, 'a'), (1, 1, 3, 'c');
-- view v1 DIFFERENTIAL
WITH w AS (SELECT k, x FROM items) SELECT k, max(x) AS m, sum(x) AS s FROM w GROUP BY k;
-- step
UPDATE items SET s = 'b' WHERE s = 'b';
UPDATE items SET k = 2 WHERE s IS NULL;
-- step
INSERT INTO items VALUES (2, 1, 1, 'b'), (2, 1, 3, NULL), (2, 1, 1, 'b');
-- step
INSERT INTO items VALUES (3, 1, 2, 'c'), (3, 1, 1, NULL);
INSERT INTO items VALUES (2, NULL, 1, NULL), (1, NULL, 3, NULL);
UPDATE items SET s = 'c' WHERE x = 1;
INSERT INTO items VALUES (2, NULL, 2, NULL), (2, 3, 2, 'b'), (3, NULL, 2, NULL);
-- step
INSERT INTO items VALUES (3, 2, NULL, 'a'), (2, 1, NULL, 'a');
UPDATE items SET k = 2 WHERE s = 'b';
-- step
INSERT INTO items VALUES (2, NULL, 3, NULL), (1, 2, 3, 'b');
INSERT INTO items VALUES (3, 3, 2, NULL), (2, 1, 3, 'b');
-- step
UPDATE items SET x = 2 WHERE id % 3 = 1;
