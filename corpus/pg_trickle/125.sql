-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (2, 2, NULL), (1, NULL, 1), (3, 1, 2), (1, 2, NULL);
-- view v1 DIFFERENTIAL
SELECT k, x, count(*) AS c FROM items GROUP BY k, x HAVING count(*) > 1;
-- step
INSERT INTO items VALUES (3, NULL, 3), (1, 2, 1);
INSERT INTO items VALUES (2, NULL, 3), (1, 2, 2);
-- step
INSERT INTO items VALUES (3, NULL, 3), (3, NULL, 1), (2, NULL, 3);
-- step
INSERT INTO items VALUES (3, 1, 3), (2, NULL, NULL);
INSERT INTO items VALUES (1, 2, 3), (2, 2, 1);
-- step
INSERT INTO items VALUES (1, 1, 1), (2, 3, 3), (2, 1, 1);
INSERT INTO items VALUES (1, 1, 2), (1, 3, 1);
-- step
UPDATE items SET x = 2 WHERE id % 3 = 2;
-- step
UPDATE items SET k = NULL WHERE id % 3 = 1;
-- step
DELETE FROM items WHERE x = 2;
UPDATE items SET x = 2 WHERE x = 2;
-- step
UPDATE items SET k = 1 WHERE k = 1;
INSERT INTO items VALUES (3, 2, 3), (1, 3, 1), (2, 2, 3);
-- step
DELETE FROM items WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (1, 1, NULL), (1, 3, 1);
-- step
UPDATE items SET k = NULL WHERE k IS NULL;
DELETE FROM items WHERE id % 3 = 1;
DELETE FROM items WHERE id % 3 = 2;
DELETE FROM items WHERE k = 3;
-- step
INSERT INTO items VALUES (1, NULL, NULL), (2, NULL, 1);
