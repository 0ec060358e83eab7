-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (3, 3, 2), (2, 2, 3), (3, NULL, 3), (2, 2, 1), (1, 3, 2);
-- view v1 IMMEDIATE
SELECT k, regr_count(x, id) AS a, regr_avgx(x, id) AS b, regr_avgy(x, id) AS c FROM items GROUP BY k;
-- step
DELETE FROM items WHERE k = 3;
-- step
DELETE FROM items WHERE id % 3 = 1;
