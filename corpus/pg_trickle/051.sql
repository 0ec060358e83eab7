-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 1, 3), (2, 2, 2), (3, 3, 3), (4, 2, 3), (5, 2, 1), (6, 1, 3);
-- view v1 DIFFERENTIAL
SELECT k, max(x) AS m, count(*) AS c FROM items GROUP BY k HAVING count(*) >= 2 AND max(x) > 1;
-- step
UPDATE items SET x = 2 WHERE k = 3;
INSERT INTO items VALUES (11, 2, NULL), (12, 2, NULL);
-- step
INSERT INTO items VALUES (13, 3, NULL), (14, 1, 3);
INSERT INTO items VALUES (15, 3, 3), (16, NULL, 1);
-- step
UPDATE items SET x = 2 WHERE id % 3 = 1;
-- step
UPDATE items SET x = NULL WHERE id % 3 = 2;
DELETE FROM items WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (24, NULL, 2), (25, 3, NULL);
UPDATE items SET x = 3 WHERE k = 3;
