-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, NULL, 1), (2, 2, 1), (3, 2, 3), (4, 3, 3);
-- view v1 IMMEDIATE
SELECT k, max(x) AS m, count(*) AS c FROM items GROUP BY k HAVING count(*) >= 2 AND max(x) > 1;
-- step
INSERT INTO items VALUES (5, 3, 3), (6, 1, 1);
INSERT INTO items VALUES (7, 3, 1), (8, 3, NULL), (9, 3, 1);
INSERT INTO items VALUES (10, NULL, 1), (11, 2, NULL);
INSERT INTO items VALUES (12, 3, NULL), (13, 1, 1);
-- step
DELETE FROM items WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (14, 2, 1), (15, NULL, NULL);
UPDATE items SET k = 1 WHERE id % 3 = 2;
-- step
UPDATE items SET k = 2 WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (16, 2, 1), (17, 1, 3), (18, 2, 1);
INSERT INTO items VALUES (19, 1, 3), (20, 1, 2), (21, 1, 3);
-- step
UPDATE items SET x = NULL WHERE id % 3 = 1;
