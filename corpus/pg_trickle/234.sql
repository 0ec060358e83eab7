-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, NULL, 2), (2, NULL, 2), (3, 1, 3);
-- view v1 IMMEDIATE
SELECT k, avg(x) AS a FROM items GROUP BY k HAVING avg(x) > 1.5;
-- step
INSERT INTO items VALUES (4, 1, 2), (5, NULL, 2);
INSERT INTO items VALUES (6, 3, 2), (7, NULL, 2);
-- step
DELETE FROM items WHERE k = 3;
INSERT INTO items VALUES (8, 2, 2), (9, 2, NULL);
-- step
INSERT INTO items VALUES (10, 2, 3), (11, 1, 3), (12, 2, 3);
-- step
UPDATE items SET k = 3 WHERE x = 1;
-- step
DELETE FROM items WHERE x IS NULL;
-- step
UPDATE items SET k = 1 WHERE k = 1;
-- step
DELETE FROM items WHERE k = 2;
UPDATE items SET k = NULL WHERE k = 3;
-- step
INSERT INTO items VALUES (13, 2, 3), (14, 1, 3);
INSERT INTO items VALUES (15, 3, 3), (16, 3, 3), (17, 3, 3);
-- step
INSERT INTO items VALUES (18, 2, NULL), (19, 3, 2);
-- step
INSERT INTO items VALUES (20, 3, 2), (21, NULL, 3);
UPDATE items SET x = NULL WHERE id % 3 = 2;
UPDATE items SET k = 1 WHERE x = 2;
INSERT INTO items VALUES (22, 2, 1), (23, 2, 2);
-- step
INSERT INTO items VALUES (24, NULL, NULL), (25, 2, 3), (26, NULL, NULL);
-- step
UPDATE items SET k = 2 WHERE k = 1;
DELETE FROM items WHERE k = 2;
