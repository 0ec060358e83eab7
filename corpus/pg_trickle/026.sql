-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (3, 1, NULL), (2, 1, 1), (3, 2, 2);
-- view v1 DIFFERENTIAL
SELECT id, k, x FROM (SELECT id, k, x, row_number() OVER (PARTITION BY k ORDER BY x, id) AS r FROM items) q WHERE r <= 2;
-- step
UPDATE items SET x = 3 WHERE x = 3;
DELETE FROM items WHERE k IS NULL;
-- step
UPDATE items SET x = 3 WHERE k = 3;
DELETE FROM items WHERE x = 1;
INSERT INTO items VALUES (3, 2, 2), (1, 2, 2), (2, 2, 2);
UPDATE items SET x = NULL WHERE x = 3;
-- step
INSERT INTO items VALUES (3, 2, 1), (1, NULL, 1), (1, 2, 1);
-- step
DELETE FROM items WHERE k = 3;
-- step
UPDATE items SET k = 3 WHERE k = 2;
-- step
DELETE FROM items WHERE k IS NULL;
