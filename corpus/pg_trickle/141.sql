-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (1, 2, 3), (2, NULL, 3), (1, 3, 3), (3, 1, 3);
-- view v1 IMMEDIATE
SELECT k, x FROM items WHERE abs(x) > 1 OR k IS NULL;
-- step
INSERT INTO items VALUES (3, NULL, NULL), (3, NULL, 1);
INSERT INTO items VALUES (1, 3, 3), (3, 3, NULL), (3, 3, 3);
INSERT INTO items VALUES (1, NULL, NULL), (3, NULL, 1), (2, NULL, NULL);
UPDATE items SET k = 1 WHERE x = 2;
-- step
UPDATE items SET x = 1 WHERE x IS NULL;
-- step
DELETE FROM items WHERE x IS NULL;
-- step
INSERT INTO items VALUES (1, 1, 1), (3, 3, 1);
INSERT INTO items VALUES (1, 1, 3), (3, 3, NULL);
DELETE FROM items WHERE x = 2;
UPDATE items SET k = 2 WHERE x = 2;
-- step
INSERT INTO items VALUES (1, 1, 2), (3, 1, 1), (1, 1, 2);
