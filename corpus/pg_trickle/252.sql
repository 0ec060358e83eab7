-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 2, 1), (2, NULL, NULL), (3, NULL, NULL), (4, 1, NULL);
-- view v1 DIFFERENTIAL
SELECT max(c) AS m FROM (SELECT k, max(x) AS c FROM items GROUP BY k) q;
-- step
DELETE FROM items WHERE k = 3;
DELETE FROM items WHERE k = 1;
DELETE FROM items WHERE k = 3;
INSERT INTO items VALUES (7, NULL, NULL), (8, 1, 2);
-- step
DELETE FROM items WHERE x IS NULL;
-- step
DELETE FROM items WHERE x = 1;
-- step
UPDATE items SET x = 1 WHERE k = 1;
-- step
INSERT INTO items VALUES (9, 1, 3), (10, 3, 3), (11, 1, 3);
-- step
DELETE FROM items WHERE k IS NULL;
