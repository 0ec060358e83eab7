-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (1, 1, NULL), (1, 1, 2), (2, 2, 3), (2, 1, 1), (3, 2, 1);
-- view v1 DIFFERENTIAL
SELECT k, regr_count(x, id) AS a, regr_avgx(x, id) AS b, regr_avgy(x, id) AS c FROM items GROUP BY k;
-- step
DELETE FROM items WHERE k = 2;
DELETE FROM items WHERE k = 1;
UPDATE items SET k = NULL WHERE k = 1;
UPDATE items SET k = 2 WHERE x = 2;
-- step
INSERT INTO items VALUES (2, 1, NULL), (3, NULL, 2);
-- step
INSERT INTO items VALUES (2, NULL, NULL), (1, 2, 3);
UPDATE items SET x = 3 WHERE k = 1;
UPDATE items SET k = NULL WHERE k = 3;
UPDATE items SET x = NULL WHERE k IS NULL;
-- step
DELETE FROM items WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (2, 2, 3), (2, 3, 3);
-- step
DELETE FROM items WHERE k = 3;
