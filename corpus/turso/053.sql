-- engine: turso
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 2, 3), (2, 2, 1), (3, NULL, 3);
-- view v1
SELECT min(x) AS lo, max(x) AS hi, count(*) AS c FROM items;
-- step
INSERT INTO items VALUES (4, 1, NULL), (5, 3, NULL);
-- step
INSERT INTO items VALUES (8, 3, 2), (9, 2, NULL);
-- step
UPDATE items SET k = NULL WHERE k = 3;
INSERT INTO items VALUES (12, 3, 2), (13, 1, 3), (14, 3, 2);
-- step
INSERT INTO items VALUES (15, NULL, 2), (16, 1, 3);
-- step
UPDATE items SET k = 1 WHERE x = 1;
INSERT INTO items VALUES (17, 1, 3), (18, NULL, 3), (19, 1, 3);
-- step
UPDATE items SET k = 1 WHERE id % 3 = 0;
