-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, NULL, NULL), (2, NULL, 2), (3, 2, NULL), (4, NULL, 2), (5, NULL, NULL);
-- view v1 IMMEDIATE
WITH RECURSIVE w AS (SELECT id, x FROM items UNION ALL SELECT id, x + 1 FROM w WHERE x < 3) SELECT id, x FROM w;
-- step
INSERT INTO items VALUES (6, NULL, NULL), (7, 1, 3);
-- step
UPDATE items SET k = 3 WHERE k = 3;
-- step
INSERT INTO items VALUES (10, 3, NULL), (11, NULL, 2);
-- step
UPDATE items SET k = 1 WHERE x = 2;
-- step
INSERT INTO items VALUES (12, 3, 3), (13, 3, NULL);
-- step
UPDATE items SET k = 1 WHERE x IS NULL;
-- step
INSERT INTO items VALUES (14, 2, 2), (15, 1, 3);
-- step
INSERT INTO items VALUES (16, 1, 3), (17, NULL, 2);
DELETE FROM items WHERE x = 1;
-- step
INSERT INTO items VALUES (18, 2, NULL), (19, 2, 3);
INSERT INTO items VALUES (20, NULL, 3), (21, 3, 2), (22, NULL, 3);
-- step
INSERT INTO items VALUES (23, 1, 3), (24, NULL, NULL), (25, 1, 3);
-- step
UPDATE items SET k = NULL WHERE id % 3 = 2;
UPDATE items SET k = NULL WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (26, 3, NULL), (27, NULL, 3), (28, 3, NULL);
