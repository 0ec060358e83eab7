-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int);
INSERT INTO items VALUES (2, 1), (3, 2), (3, 1), (1, NULL);
-- view v1 DIFFERENTIAL
WITH RECURSIVE w AS (SELECT id, k FROM items WHERE k IS NULL UNION SELECT c.id, c.k FROM items c JOIN w ON c.k = w.id) SELECT id, k FROM w;
-- step
DELETE FROM items WHERE id % 3 = 0;
-- step
UPDATE items SET k = NULL WHERE k = 3;
-- step
UPDATE items SET k = 3 WHERE k = 3;
-- step
DELETE FROM items WHERE k = 3;
UPDATE items SET k = NULL WHERE id % 3 = 0;
-- step
UPDATE items SET k = 3 WHERE k = 3;
-- step
UPDATE items SET k = NULL WHERE k = 1;
INSERT INTO items VALUES (3, NULL), (1, 3);
