-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (2, 3, NULL), (3, 1, 3), (2, 1, 3);
-- view v1 DIFFERENTIAL
SELECT k, regr_sxx(x, id) AS a, regr_syy(x, id) AS b, regr_sxy(x, id) AS c FROM items GROUP BY k;
-- step
INSERT INTO items VALUES (2, 2, 2), (1, 2, 2);
-- step
INSERT INTO items VALUES (1, 2, 2), (3, 2, 2);
-- step
INSERT INTO items VALUES (2, NULL, 3), (1, NULL, 3);
UPDATE items SET x = 1 WHERE id % 3 = 1;
-- step
DELETE FROM items WHERE x IS NULL;
UPDATE items SET x = 1 WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (1, 2, 2), (3, 1, 3);
-- step
UPDATE items SET k = NULL WHERE x IS NULL;
UPDATE items SET k = 3 WHERE k IS NULL;
