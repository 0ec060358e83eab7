-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int);
INSERT INTO items VALUES (1, 1), (2, 2), (3, 3), (4, NULL);
-- view v1 DIFFERENTIAL
WITH RECURSIVE w AS (SELECT id, k FROM items WHERE k IS NULL UNION SELECT c.id, c.k FROM items c JOIN w ON c.k = w.id) SELECT id, k FROM w;
-- step
UPDATE items SET k = 2 WHERE k = 3;
UPDATE items SET k = 3 WHERE k IS NULL;
-- step
INSERT INTO items VALUES (5, NULL), (6, 2);
-- step
UPDATE items SET k = NULL WHERE k = 2;
DELETE FROM items WHERE k = 3;
-- step
UPDATE items SET k = 1 WHERE k = 1;
INSERT INTO items VALUES (7, NULL), (8, 1);
-- step
DELETE FROM items WHERE k = 3;
UPDATE items SET k = 3 WHERE k = 2;
-- step
INSERT INTO items VALUES (11, NULL), (12, 3), (13, NULL);
