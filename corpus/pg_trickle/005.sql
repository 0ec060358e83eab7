-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
INSERT INTO items VALUES (3, NULL, 2, 'a'), (3, NULL, 3, 'a'), (1, 1, NULL, 'a');
-- view v1 DIFFERENTIAL
WITH w AS (SELECT k, x FROM items) SELECT k, max(x) AS m, sum(x) AS s FROM w GROUP BY k;
-- step
UPDATE items SET s = 'c' WHERE x IS NULL;
-- step
DELETE FROM items WHERE s = 'a';
-- step
UPDATE items SET s = 'c' WHERE x = 2;
-- step
UPDATE items SET s = NULL WHERE id % 3 = 2;
INSERT INTO items VALUES (2, 2, 2, 'c'), (3, 2, 1, 'a');
UPDATE items SET s = 'c' WHERE x = 3;
INSERT INTO items VALUES (1, 3, 1, 'a'), (1, 2, 2, NULL), (3, 3, 1, 'a');
-- step
INSERT INTO items VALUES (1, NULL, 2, NULL), (1, 3, 3, 'c'), (2, NULL, 2, NULL);
INSERT INTO items VALUES (1, 1, 1, 'c'), (2, 2, 3, NULL);
UPDATE items SET s = 'b' WHERE s = 'b';
INSERT INTO items VALUES (1, NULL, NULL, NULL), (2, NULL, NULL, 'c');
-- step
DELETE FROM items WHERE id % 3 = 2;
UPDATE items SET k = NULL WHERE k = 3;
INSERT INTO items VALUES (3, NULL, 2, NULL), (2, 3, 2, NULL);
UPDATE items SET s = 'b' WHERE k = 1;
