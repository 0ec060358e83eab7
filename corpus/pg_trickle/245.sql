-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int);
INSERT INTO items VALUES (2, 2), (2, 2), (3, 1), (2, 2);
-- view v1 IMMEDIATE
WITH RECURSIVE w AS (SELECT id, k FROM items WHERE k IS NULL UNION SELECT c.id, c.k FROM items c JOIN w ON c.k = w.id) SELECT id, k FROM w;
-- step
UPDATE items SET k = 3 WHERE k = 1;
UPDATE items SET k = 2 WHERE id % 3 = 0;
-- step
UPDATE items SET k = NULL WHERE id % 3 = 2;
UPDATE items SET k = 1 WHERE k = 2;
