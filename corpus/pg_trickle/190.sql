-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (3, 3, 1), (2, 2, 1), (3, NULL, 1), (3, 1, 3);
-- view v1 IMMEDIATE
SELECT c, count(*) AS m FROM (SELECT k, x, sum(id) AS c FROM items GROUP BY k, x) q GROUP BY c;
-- step
DELETE FROM items WHERE id % 3 = 1;
-- step
UPDATE items SET x = 3 WHERE x IS NULL;
-- step
UPDATE items SET x = 3 WHERE x = 2;
