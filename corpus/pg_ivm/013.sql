-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (2, 2, 1), (1, 1, NULL), (2, 3, 2), (2, NULL, 1);
-- view v1
WITH w AS (SELECT id, k, x FROM items WHERE x < 3) SELECT a.id, b.id AS other FROM w a JOIN w b ON a.k = b.x;
-- step
INSERT INTO items VALUES (2, 3, NULL), (3, 3, NULL), (3, 3, NULL);
-- step
INSERT INTO items VALUES (3, 2, NULL), (2, 1, 3), (3, 2, NULL);
-- step
INSERT INTO items VALUES (2, NULL, 1), (3, 1, 3), (3, NULL, 1);
-- step
UPDATE items SET x = NULL WHERE k IS NULL;
-- step
INSERT INTO items VALUES (1, 2, 3), (3, 2, 1), (2, 2, 3);
-- step
INSERT INTO items VALUES (3, 3, 1), (1, NULL, 2), (2, 3, 1);
