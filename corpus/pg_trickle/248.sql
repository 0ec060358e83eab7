-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (3, 3, 3), (1, 3, NULL), (1, 1, NULL);
-- view v1 IMMEDIATE
SELECT k, x FROM items WHERE abs(x) > 1 OR k IS NULL;
-- step
UPDATE items SET k = 1 WHERE k IS NULL;
-- step
UPDATE items SET k = NULL WHERE k = 2;
UPDATE items SET x = NULL WHERE x = 2;
-- step
INSERT INTO items VALUES (2, 2, 2), (1, NULL, NULL), (2, 2, 2);
-- step
DELETE FROM items WHERE id % 3 = 1;
-- step
UPDATE items SET x = NULL WHERE k = 1;
DELETE FROM items WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (1, 3, 3), (3, 2, 2), (2, 3, 3);
