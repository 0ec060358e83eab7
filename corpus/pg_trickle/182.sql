-- engine: pg_trickle
-- origin: grown
-- transitions: extreme_removed first_match | extreme_removed first_match | extreme_removed | first_match | first_match | extreme_removed to_null
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, n numeric(9, 2));
INSERT INTO items VALUES (3, 2, 2, 0.50), (5, 5, 3, 2.25), (2, -1, 3, 0.00), (7, 7, 1, 1.00);
-- view v1 DIFFERENTIAL
SELECT k, n, x FROM items GROUP BY k, n, x;
-- step
DELETE FROM items WHERE id BETWEEN 2 AND 7;
INSERT INTO items VALUES (1, 1, 1, NULL);
-- step
-- skip: v1
-- step
DELETE FROM items WHERE id = 1;
-- step
INSERT INTO items VALUES (1, 2, 2, 0.50);
INSERT INTO items VALUES (3, 3, 3, 0.50);
UPDATE items SET x = 1 WHERE id = 1;
-- step
INSERT INTO items VALUES (4, 4, 2, NULL);
-- step
UPDATE items SET x = 2 WHERE id = 1;
DELETE FROM items WHERE id = 1;
UPDATE items SET n = NULL WHERE id = 3;
