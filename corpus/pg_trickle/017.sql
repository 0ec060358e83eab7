-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 2, NULL), (2, 1, NULL), (3, 1, NULL);
-- view v1 DIFFERENTIAL
WITH RECURSIVE w AS (SELECT k, x FROM items UNION SELECT w.k, c.x FROM w JOIN items c ON c.k = w.x) SELECT k, x FROM w;
-- step
UPDATE items SET k = 2 WHERE k = 3;
-- step
UPDATE items SET x = NULL WHERE id % 3 = 0;
INSERT INTO items VALUES (4, NULL, 2), (5, 1, 3), (6, NULL, 2);
-- step
DELETE FROM items WHERE id % 3 = 1;
INSERT INTO items VALUES (7, 3, 2), (8, 2, 3);
-- step
UPDATE items SET k = NULL WHERE x IS NULL;
UPDATE items SET x = 2 WHERE x = 1;
-- step
INSERT INTO items VALUES (15, NULL, 1), (16, NULL, 3);
-- step
INSERT INTO items VALUES (25, 2, NULL), (26, 1, 1);
