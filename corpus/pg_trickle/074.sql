-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int);
INSERT INTO items VALUES (1, 2), (2, 3), (3, 2), (4, 2);
-- view v1 IMMEDIATE
WITH RECURSIVE w AS (SELECT id, k FROM items WHERE k IS NULL UNION SELECT c.id, c.k FROM items c JOIN w ON c.k = w.id) SELECT id, k FROM w;
-- step
UPDATE items SET k = 1 WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (5, 3), (6, 2), (7, 3);
-- step
UPDATE items SET k = NULL WHERE k = 3;
-- step
UPDATE items SET k = 3 WHERE id % 3 = 0;
INSERT INTO items VALUES (8, 2), (9, 1);
-- step
INSERT INTO items VALUES (10, 2), (11, 1), (12, 2);
-- step
UPDATE items SET k = 2 WHERE id % 3 = 2;
INSERT INTO items VALUES (13, 2), (14, 2);
INSERT INTO items VALUES (15, 2), (16, 1);
UPDATE items SET k = 1 WHERE k = 2;
-- step
UPDATE items SET k = 1 WHERE id % 3 = 1;
-- step
UPDATE items SET k = NULL WHERE k IS NULL;
-- step
INSERT INTO items VALUES (24, 3), (25, NULL);
INSERT INTO items VALUES (26, 1), (27, 3);
INSERT INTO items VALUES (28, 1), (29, 1);
INSERT INTO items VALUES (30, NULL), (31, 3);
-- step
INSERT INTO items VALUES (32, 3), (33, 3);
UPDATE items SET k = 1 WHERE id % 3 = 0;
-- step
UPDATE items SET k = 2 WHERE k = 1;
-- step
INSERT INTO items VALUES (38, 1), (39, NULL);
