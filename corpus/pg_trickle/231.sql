-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (3, 1, 2), (2, 3, NULL), (3, 1, 2);
-- view v1 DIFFERENTIAL
SELECT k, x, count(*) AS c FROM items GROUP BY k, x HAVING count(*) > 1;
-- step
INSERT INTO items VALUES (3, 1, 3), (1, 1, 3), (2, 1, 3);
-- step
DELETE FROM items WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (2, 2, 2), (2, NULL, 2);
-- step
UPDATE items SET k = 1 WHERE id % 3 = 2;
-- step
UPDATE items SET k = NULL WHERE k = 2;
-- step
DELETE FROM items WHERE k IS NULL;
UPDATE items SET k = 1 WHERE id % 3 = 2;
