-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 2, 2), (2, 1, 1), (3, 3, 3), (4, NULL, NULL);
-- view v1 IMMEDIATE
SELECT k, x, count(*) AS c FROM items GROUP BY k, x HAVING count(*) > 1;
-- step
DELETE FROM items WHERE id % 3 = 1;
-- step
UPDATE items SET k = 3 WHERE id % 3 = 1;
INSERT INTO items VALUES (5, 3, 1), (6, 2, 2);
-- step
UPDATE items SET x = NULL WHERE id % 3 = 2;
INSERT INTO items VALUES (7, 3, 1), (8, 1, 3), (9, 3, 1);
UPDATE items SET k = 2 WHERE k = 1;
INSERT INTO items VALUES (10, 1, 2), (11, 1, NULL);
-- step
INSERT INTO items VALUES (12, 2, 2), (13, 2, NULL);
-- step
UPDATE items SET x = 3 WHERE id % 3 = 2;
-- step
DELETE FROM items WHERE k = 3;
UPDATE items SET x = 3 WHERE x = 2;
