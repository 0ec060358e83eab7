-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, NULL, 3), (2, 2, 1), (3, 3, 1), (4, NULL, 3);
-- view v1 DIFFERENTIAL
SELECT max(c) AS m FROM (SELECT k, max(x) AS c FROM items GROUP BY k) q;
-- step
UPDATE items SET k = 3 WHERE k = 2;
-- step
INSERT INTO items VALUES (5, 3, NULL), (6, 3, 2);
DELETE FROM items WHERE x = 1;
UPDATE items SET k = 3 WHERE x = 3;
DELETE FROM items WHERE k IS NULL;
-- step
UPDATE items SET x = 2 WHERE k = 2;
-- step
DELETE FROM items WHERE x = 3;
-- step
UPDATE items SET k = 2 WHERE x = 1;
-- step
UPDATE items SET x = 2 WHERE k IS NULL;
UPDATE items SET x = 3 WHERE id % 3 = 0;
