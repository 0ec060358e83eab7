-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 2, 3), (2, 2, 1), (3, NULL, 3);
-- view v1
SELECT min(x) AS lo, max(x) AS hi, count(*) AS c FROM items;
-- step
INSERT INTO items VALUES (4, 1, NULL), (5, 3, NULL);
-- step
INSERT INTO items VALUES (6, 3, 1), (7, NULL, 1);
UPDATE items SET k = 3 WHERE k IS NULL;
UPDATE items SET k = 2 WHERE k IS NULL;
DELETE FROM items WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (8, 3, 2), (9, 2, NULL);
-- step
INSERT INTO items VALUES (10, 2, NULL), (11, 2, 2);
UPDATE items SET k = NULL WHERE k = 2;
UPDATE items SET x = NULL WHERE id % 3 = 0;
UPDATE items SET k = 2 WHERE id % 3 = 2;
-- step
UPDATE items SET k = NULL WHERE k = 3;
INSERT INTO items VALUES (12, 3, 2), (13, 1, 3), (14, 3, 2);
-- step
INSERT INTO items VALUES (15, NULL, 2), (16, 1, 3);
