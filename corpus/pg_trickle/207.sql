-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
INSERT INTO items VALUES (1, 3, NULL, 'b'), (2, 3, NULL, NULL), (3, NULL, NULL, 'a'), (4, 3, NULL, 'a'), (5, 3, NULL, 'b');
-- view v1 DIFFERENTIAL
WITH w AS (SELECT k, x FROM items) SELECT k, max(x) AS m, sum(x) AS s FROM w GROUP BY k;
-- step
DELETE FROM items WHERE x IS NULL;
-- step
UPDATE items SET x = NULL WHERE x = 3;
UPDATE items SET s = 'b' WHERE x IS NULL;
INSERT INTO items VALUES (14, 3, 1, 'b'), (15, 1, 1, 'a');
INSERT INTO items VALUES (16, 3, 2, 'b'), (17, 2, 2, NULL);
-- step
UPDATE items SET x = 3 WHERE k = 2;
-- step
UPDATE items SET s = 'c' WHERE k IS NULL;
UPDATE items SET s = 'b' WHERE x = 1;
-- step
INSERT INTO items VALUES (18, 1, 1, 'c'), (19, 2, NULL, 'a');
-- step
UPDATE items SET s = 'b' WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (20, NULL, 2, 'a'), (21, 2, 2, NULL);
-- step
INSERT INTO items VALUES (22, 2, 3, NULL), (23, 1, 2, 'c');
-- step
UPDATE items SET x = 3 WHERE s = 'b';
UPDATE items SET x = 2 WHERE x = 3;
UPDATE items SET x = 1 WHERE id % 3 = 1;
DELETE FROM items WHERE id % 3 = 0;
-- step
UPDATE items SET k = 1 WHERE id % 3 = 1;
-- step
UPDATE items SET k = 2 WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (24, 3, NULL, NULL), (25, 1, 1, 'a');
INSERT INTO items VALUES (26, NULL, 1, 'b'), (27, 3, 1, 'b');
UPDATE items SET x = 3 WHERE k = 1;
UPDATE items SET k = 2 WHERE k = 1;
