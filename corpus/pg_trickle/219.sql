-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int);
INSERT INTO items VALUES (3, 2), (1, 1), (1, NULL), (2, 2);
-- view v1 DIFFERENTIAL
WITH RECURSIVE w AS (SELECT id, k FROM items WHERE k IS NULL UNION SELECT c.id, c.k FROM items c JOIN w ON c.k = w.id) SELECT id, k FROM w;
-- step
UPDATE items SET k = NULL WHERE id % 3 = 2;
-- step
UPDATE items SET k = NULL WHERE k = 3;
-- step
UPDATE items SET k = NULL WHERE k IS NULL;
