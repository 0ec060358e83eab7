-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 1, 2), (2, 1, 2), (3, NULL, 1);
-- view v1 IMMEDIATE
SELECT k, max(x) AS m, count(*) AS c FROM items GROUP BY k HAVING count(*) >= 2 AND max(x) > 1;
-- step
UPDATE items SET x = 3 WHERE k = 1;
-- step
UPDATE items SET x = 2 WHERE x = 1;
DELETE FROM items WHERE k = 1;
UPDATE items SET x = 1 WHERE x = 1;
UPDATE items SET k = 2 WHERE k = 2;
-- step
INSERT INTO items VALUES (6, 1, 2), (7, 1, 2), (8, 1, 2);
-- step
UPDATE items SET k = 2 WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (9, 1, NULL), (10, 1, 2), (11, 1, NULL);
-- step
INSERT INTO items VALUES (12, 1, 1), (13, NULL, 1);
