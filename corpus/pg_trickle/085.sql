-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (2, 1, 3), (2, 3, NULL), (2, 2, 3), (3, 1, 2);
-- view v1 IMMEDIATE
SELECT k, percentile_disc(0.5) WITHIN GROUP (ORDER BY x) AS p, mode() WITHIN GROUP (ORDER BY x) AS m FROM items GROUP BY k;
-- step
INSERT INTO items VALUES (1, 3, 3), (2, 3, 1);
UPDATE items SET x = 2 WHERE k = 1;
DELETE FROM items WHERE k = 3;
DELETE FROM items WHERE id % 3 = 1;
-- step
DELETE FROM items WHERE k = 2;
-- step
INSERT INTO items VALUES (2, NULL, NULL), (1, 2, 3);
-- step
DELETE FROM items WHERE x IS NULL;
INSERT INTO items VALUES (1, 3, 3), (2, 3, 2), (3, 3, 3);
DELETE FROM items WHERE k = 2;
INSERT INTO items VALUES (3, 2, 2), (1, 2, 2);
