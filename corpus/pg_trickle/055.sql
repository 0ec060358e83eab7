-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 2, 3), (2, 1, 3), (3, NULL, 1), (4, 2, 3), (5, 2, 3);
-- view v1 IMMEDIATE
SELECT id, x FROM items WHERE x > 1 UNION ALL SELECT id, x FROM items WHERE k > 1;
-- step
INSERT INTO items VALUES (6, 2, 2), (7, 3, NULL), (8, 2, 2);
-- step
INSERT INTO items VALUES (9, 2, NULL), (10, 2, 1), (11, 2, NULL);
-- step
DELETE FROM items WHERE k = 1;
-- step
DELETE FROM items WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (12, 3, 3), (13, NULL, 3);
-- step
UPDATE items SET k = NULL WHERE k = 3;
-- step
UPDATE items SET x = 3 WHERE x IS NULL;
UPDATE items SET k = 3 WHERE k = 1;
-- step
UPDATE items SET k = 3 WHERE id % 3 = 1;
INSERT INTO items VALUES (14, 2, 3), (15, NULL, 1), (16, 2, 3);
-- step
INSERT INTO items VALUES (17, NULL, 1), (18, 1, NULL);
-- step
UPDATE items SET x = 1 WHERE k = 2;
-- step
INSERT INTO items VALUES (19, 3, 3), (20, 2, NULL), (21, 3, 3);
UPDATE items SET x = 2 WHERE k = 2;
UPDATE items SET k = NULL WHERE id % 3 = 1;
DELETE FROM items WHERE x = 2;
-- step
DELETE FROM items WHERE x = 2;
UPDATE items SET x = NULL WHERE id % 3 = 0;
