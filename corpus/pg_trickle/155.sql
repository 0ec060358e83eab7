-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (3, 3, NULL), (1, NULL, 2), (3, 2, NULL), (3, 1, 3), (3, NULL, NULL);
-- view v1 DIFFERENTIAL
SELECT k, x FROM items WHERE abs(x) > 1 OR k IS NULL;
-- step
UPDATE items SET x = 3 WHERE x = 3;
INSERT INTO items VALUES (1, 2, 3), (3, 2, 1), (1, 2, 3);
-- step
INSERT INTO items VALUES (2, 3, NULL), (3, 2, 3);
-- step
INSERT INTO items VALUES (1, 3, 1), (3, 3, NULL), (3, 3, 1);
INSERT INTO items VALUES (3, 2, 3), (1, 2, 3);
UPDATE items SET x = 1 WHERE id % 3 = 2;
INSERT INTO items VALUES (2, 1, 3), (2, 1, NULL);
-- step
INSERT INTO items VALUES (2, NULL, 3), (1, NULL, 3), (2, NULL, 3);
-- step
INSERT INTO items VALUES (2, 1, 2), (2, 3, 1), (3, 1, 2);
