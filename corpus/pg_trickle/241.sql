-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (2, 2, NULL), (3, 3, 1), (2, 2, 3);
-- view v1 DIFFERENTIAL
SELECT k, percentile_disc(0.5) WITHIN GROUP (ORDER BY x) AS p, mode() WITHIN GROUP (ORDER BY x) AS m FROM items GROUP BY k;
-- step
INSERT INTO items VALUES (3, 2, 1), (2, 2, NULL);
-- step
DELETE FROM items WHERE id % 3 = 0;
DELETE FROM items WHERE x = 1;
-- step
INSERT INTO items VALUES (2, NULL, NULL), (2, 1, NULL);
UPDATE items SET x = 3 WHERE x = 1;
-- step
INSERT INTO items VALUES (2, 1, NULL), (3, 2, NULL), (1, 1, NULL);
UPDATE items SET x = 2 WHERE x = 1;
-- step
DELETE FROM items WHERE x = 3;
INSERT INTO items VALUES (1, 2, NULL), (1, 3, NULL), (3, 2, NULL);
-- step
UPDATE items SET x = 3 WHERE x = 2;
