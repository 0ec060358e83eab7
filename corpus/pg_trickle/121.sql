-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (3, 3, NULL), (2, 3, 2), (2, 2, 2);
-- view v1 DIFFERENTIAL
SELECT DISTINCT ON (k) k, id, x FROM items ORDER BY k, x, id;
-- step
UPDATE items SET x = 2 WHERE k = 1;
UPDATE items SET k = 2 WHERE id % 3 = 0;
DELETE FROM items WHERE k = 3;
UPDATE items SET x = 3 WHERE x = 1;
-- step
UPDATE items SET k = NULL WHERE x IS NULL;
UPDATE items SET x = 2 WHERE id % 3 = 1;
INSERT INTO items VALUES (1, 3, 2), (2, 2, 3);
INSERT INTO items VALUES (3, 1, 2), (1, 3, 1), (3, 1, 2);
-- step
DELETE FROM items WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (1, NULL, 1), (2, NULL, 1);
-- step
UPDATE items SET x = 2 WHERE k = 2;
-- step
DELETE FROM items WHERE id % 3 = 0;
