-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int);
INSERT INTO items VALUES (1, 3), (2, NULL), (3, 1);
-- view v1 IMMEDIATE
WITH RECURSIVE w AS (SELECT id, k FROM items WHERE k IS NULL UNION SELECT c.id, c.k FROM items c JOIN w ON c.k = w.id) SELECT id, k FROM w;
-- step
INSERT INTO items VALUES (4, 2), (5, NULL), (6, 2);
-- step
INSERT INTO items VALUES (7, 2), (8, 3);
-- step
UPDATE items SET k = NULL WHERE k = 3;
INSERT INTO items VALUES (9, 3), (10, 3);
UPDATE items SET k = 1 WHERE id % 3 = 0;
INSERT INTO items VALUES (11, 2), (12, 3), (13, 2);
-- step
INSERT INTO items VALUES (14, 2), (15, 3);
-- step
UPDATE items SET k = 1 WHERE k = 1;
-- step
INSERT INTO items VALUES (16, 3), (17, NULL);
