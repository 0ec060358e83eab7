-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (3, 2, 1), (2, 2, 2), (1, NULL, 3);
-- view v1 DIFFERENTIAL
SELECT DISTINCT ON (k) k, id, x FROM items ORDER BY k, x, id;
-- step
INSERT INTO items VALUES (2, NULL, 1), (1, 1, 2);
DELETE FROM items WHERE k IS NULL;
INSERT INTO items VALUES (1, 1, 1), (3, NULL, 1);
UPDATE items SET k = 1 WHERE k = 3;
-- step
DELETE FROM items WHERE k = 2;
-- step
UPDATE items SET x = 3 WHERE id % 3 = 2;
-- step
UPDATE items SET k = 1 WHERE k = 1;
UPDATE items SET k = 3 WHERE id % 3 = 2;
UPDATE items SET x = 1 WHERE k = 1;
INSERT INTO items VALUES (2, 3, 1), (3, NULL, 1);
-- step
UPDATE items SET x = 1 WHERE k = 2;
UPDATE items SET x = NULL WHERE x = 3;
DELETE FROM items WHERE id % 3 = 2;
DELETE FROM items WHERE x = 1;
-- step
INSERT INTO items VALUES (3, 2, 2), (3, 1, 1);
UPDATE items SET x = 3 WHERE id % 3 = 0;
