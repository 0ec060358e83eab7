-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 1, 3), (2, NULL, 1), (3, 2, 2);
-- view v1 IMMEDIATE
SELECT i.id, i.x, g.v FROM items i, LATERAL generate_series(1, i.x) AS g(v);
-- step
UPDATE items SET x = NULL WHERE id % 3 = 1;
-- step
UPDATE items SET k = 3 WHERE id % 3 = 0;
-- step
UPDATE items SET x = NULL WHERE id % 3 = 2;
DELETE FROM items WHERE x = 3;
-- step
INSERT INTO items VALUES (4, 2, NULL), (5, 3, 3);
-- step
INSERT INTO items VALUES (6, 1, 2), (7, 3, 1), (8, 1, 2);
-- step
INSERT INTO items VALUES (9, 2, 2), (10, 3, 1);
UPDATE items SET k = 3 WHERE k = 3;
