-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (1, 3, 3), (2, 3, 3), (3, 1, NULL), (3, 3, 1), (3, 3, 2);
-- view v1 IMMEDIATE
SELECT DISTINCT ON (k) k, id, x FROM items ORDER BY k, x, id;
-- step
UPDATE items SET x = NULL WHERE k = 2;
INSERT INTO items VALUES (3, 2, NULL), (1, 3, NULL), (3, 2, NULL);
-- step
UPDATE items SET k = 2 WHERE id % 3 = 2;
-- step
DELETE FROM items WHERE id % 3 = 0;
INSERT INTO items VALUES (1, 1, 2), (2, NULL, 3), (1, 1, 2);
INSERT INTO items VALUES (3, 3, 1), (3, NULL, 1);
INSERT INTO items VALUES (2, NULL, NULL), (3, NULL, NULL);
-- step
INSERT INTO items VALUES (1, 2, 2), (3, 1, 2);
-- step
INSERT INTO items VALUES (3, 3, NULL), (1, 2, 1), (3, 3, NULL);
-- step
DELETE FROM items WHERE x = 3;
