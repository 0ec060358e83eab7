-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (3, 2, NULL), (2, 2, 1), (2, 1, 3), (1, 3, 2), (1, 1, 1);
-- view v1 DIFFERENTIAL
SELECT k, avg(x) AS a FROM items GROUP BY k HAVING avg(x) > 1.5;
-- step
INSERT INTO items VALUES (1, 1, 2), (1, 1, 2);
-- step
DELETE FROM items WHERE id % 3 = 0;
DELETE FROM items WHERE k IS NULL;
-- step
DELETE FROM items WHERE x = 3;
-- step
INSERT INTO items VALUES (2, 3, 2), (1, 1, 2);
-- step
INSERT INTO items VALUES (2, 2, 1), (3, 3, 2);
INSERT INTO items VALUES (3, NULL, 2), (2, 3, 2);
-- step
UPDATE items SET x = 1 WHERE k = 1;
-- step
UPDATE items SET k = 3 WHERE k = 2;
-- step
INSERT INTO items VALUES (2, 3, 1), (2, 3, 1);
-- step
INSERT INTO items VALUES (3, 3, NULL), (3, 3, 1), (3, 3, NULL);
