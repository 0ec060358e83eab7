-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (2, 1, 2), (3, NULL, 2), (3, 3, 2), (2, 1, 2);
-- view v1 DIFFERENTIAL
SELECT k, x, count(*) AS c FROM items GROUP BY k, x HAVING count(*) > 1;
-- step
UPDATE items SET k = NULL WHERE k IS NULL;
INSERT INTO items VALUES (2, 3, 1), (3, 3, 1);
-- step
INSERT INTO items VALUES (3, 1, 2), (1, 2, 3);
INSERT INTO items VALUES (3, 1, 1), (2, 1, 3);
UPDATE items SET x = 2 WHERE x IS NULL;
DELETE FROM items WHERE x = 3;
-- step
UPDATE items SET x = 1 WHERE x = 1;
INSERT INTO items VALUES (3, NULL, 2), (2, NULL, 2);
-- step
DELETE FROM items WHERE k IS NULL;
UPDATE items SET x = 1 WHERE x = 3;
INSERT INTO items VALUES (2, 3, 1), (2, 3, NULL);
INSERT INTO items VALUES (2, 2, 3), (1, 1, 3);
-- step
INSERT INTO items VALUES (2, 3, 3), (3, 3, 2), (1, 3, 3);
-- step
INSERT INTO items VALUES (1, 3, 3), (3, NULL, 2), (3, 3, 3);
-- step
DELETE FROM items WHERE id % 3 = 2;
DELETE FROM items WHERE k = 3;
-- step
DELETE FROM items WHERE k = 2;
-- step
INSERT INTO items VALUES (1, 2, NULL), (3, 1, 2), (2, 2, NULL);
-- step
INSERT INTO items VALUES (1, 2, 3), (2, 2, NULL), (2, 2, 3);
-- step
DELETE FROM items WHERE id % 3 = 0;
-- step
UPDATE items SET x = 2 WHERE x = 1;
