-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 3, 1), (2, 1, NULL), (3, 1, 1), (4, 3, 1);
-- view v1 IMMEDIATE
SELECT max(c) AS m FROM (SELECT k, max(x) AS c FROM items GROUP BY k) q;
-- step
UPDATE items SET k = 1 WHERE id % 3 = 0;
-- step
DELETE FROM items WHERE k = 2;
-- step
INSERT INTO items VALUES (20, 2, NULL), (21, 3, 3), (22, 2, NULL);
-- step
INSERT INTO items VALUES (23, 2, NULL), (24, 1, 2);
-- step
DELETE FROM items WHERE k IS NULL;
UPDATE items SET k = 2 WHERE x = 2;
