-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, NULL, 2), (2, NULL, 2), (3, NULL, 2), (4, 2, NULL), (5, 3, 1);
-- view v1 IMMEDIATE
SELECT k, regr_sxx(x, id) AS a, regr_syy(x, id) AS b, regr_sxy(x, id) AS c FROM items GROUP BY k;
-- step
DELETE FROM items WHERE id % 3 = 2;
-- step
UPDATE items SET k = NULL WHERE x = 3;
INSERT INTO items VALUES (14, NULL, 2), (15, NULL, 2);
-- step
INSERT INTO items VALUES (16, 3, 2), (17, NULL, 3);
UPDATE items SET k = 1 WHERE x = 2;
-- step
UPDATE items SET k = 3 WHERE x = 3;
-- step
DELETE FROM items WHERE k = 1;
-- step
UPDATE items SET x = 2 WHERE id % 3 = 0;
