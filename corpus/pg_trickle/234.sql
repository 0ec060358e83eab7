-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int);
INSERT INTO items VALUES (1, 2), (2, 1), (3, NULL);
-- view v1 DIFFERENTIAL
WITH RECURSIVE w AS (SELECT id, k FROM items WHERE k IS NULL UNION SELECT c.id, c.k FROM items c JOIN w ON c.k = w.id) SELECT id, k FROM w;
-- step
INSERT INTO items VALUES (4, NULL), (5, 1), (6, NULL);
INSERT INTO items VALUES (7, 2), (8, NULL);
-- step
DELETE FROM items WHERE k = 1;
-- step
UPDATE items SET k = 1 WHERE k = 1;
-- step
INSERT INTO items VALUES (9, 3), (10, 1);
-- step
INSERT INTO items VALUES (11, 2), (12, 3);
UPDATE items SET k = NULL WHERE k IS NULL;
INSERT INTO items VALUES (13, NULL), (14, 2);
INSERT INTO items VALUES (15, NULL), (16, NULL);
-- step
INSERT INTO items VALUES (17, NULL), (18, 1);
-- step
DELETE FROM items WHERE id % 3 = 2;
INSERT INTO items VALUES (19, 2), (20, 3);
-- step
DELETE FROM items WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (21, 3), (22, 2), (23, 3);
-- step
INSERT INTO items VALUES (24, 2), (25, 1);
INSERT INTO items VALUES (26, 1), (27, 2);
-- step
INSERT INTO items VALUES (28, 3), (29, 1);
-- step
INSERT INTO items VALUES (30, 2), (31, 2);
UPDATE items SET k = 2 WHERE id % 3 = 1;
