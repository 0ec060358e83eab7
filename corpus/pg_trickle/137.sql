-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (2, 3, 3), (1, 1, 3), (3, 1, 3), (3, NULL, 2), (2, 2, 2);
-- view v1 DIFFERENTIAL
SELECT k, corr(x, id) AS a FROM items GROUP BY k;
-- step
INSERT INTO items VALUES (1, 3, 2), (2, 2, NULL);
DELETE FROM items WHERE id % 3 = 2;
-- step
DELETE FROM items WHERE k IS NULL;
DELETE FROM items WHERE x = 2;
-- step
INSERT INTO items VALUES (1, 2, 3), (1, 1, 1);
UPDATE items SET k = 1 WHERE x = 2;
-- step
INSERT INTO items VALUES (3, 1, NULL), (3, 3, 1), (2, 1, NULL);
-- step
INSERT INTO items VALUES (1, NULL, 2), (3, NULL, 2);
INSERT INTO items VALUES (2, 1, 3), (3, 3, 2), (2, 1, 3);
-- step
DELETE FROM items WHERE id % 3 = 0;
