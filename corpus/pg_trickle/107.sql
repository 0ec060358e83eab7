-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (2, 3, 3), (2, NULL, 3), (2, 3, NULL), (2, NULL, 1);
-- view v1 DIFFERENTIAL
SELECT k, corr(x, id) AS a FROM items GROUP BY k;
-- step
UPDATE items SET x = 3 WHERE id % 3 = 2;
-- step
DELETE FROM items WHERE x = 1;
-- step
UPDATE items SET x = NULL WHERE x IS NULL;
-- step
UPDATE items SET x = 2 WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (1, 2, 1), (2, 2, 2);
-- step
DELETE FROM items WHERE k IS NULL;
