-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (2, 1, 3), (3, 1, 2), (1, NULL, 3);
-- view v1 IMMEDIATE
WITH w AS (SELECT id, k, x FROM items WHERE x < 3) SELECT a.id, b.id AS other FROM w a JOIN w b ON a.k = b.x;
-- step
INSERT INTO items VALUES (1, 3, 1), (2, 2, 1);
-- step
UPDATE items SET k = 3 WHERE x = 3;
INSERT INTO items VALUES (1, 3, NULL), (1, 3, NULL);
-- step
INSERT INTO items VALUES (3, 1, 3), (3, 2, 3);
INSERT INTO items VALUES (1, 1, 2), (3, 3, 2);
INSERT INTO items VALUES (3, 1, 1), (1, 2, 3), (3, 1, 1);
UPDATE items SET k = NULL WHERE id % 3 = 2;
-- step
UPDATE items SET k = NULL WHERE k = 1;
-- step
UPDATE items SET x = 3 WHERE x = 1;
UPDATE items SET x = 3 WHERE id % 3 = 0;
INSERT INTO items VALUES (3, 1, 1), (3, 2, 2);
INSERT INTO items VALUES (2, 2, 2), (3, 3, NULL);
-- step
UPDATE items SET k = 1 WHERE id % 3 = 0;
INSERT INTO items VALUES (1, 3, 2), (3, 2, 2);
