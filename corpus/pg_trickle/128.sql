-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (2, NULL, 2), (1, 2, 1), (3, 3, NULL), (1, 1, 2), (1, 1, NULL), (1, NULL, 2);
-- view v1 DIFFERENTIAL
SELECT i.id, i.x, g.v FROM items i, LATERAL generate_series(1, i.x) AS g(v);
-- step
INSERT INTO items VALUES (3, 1, 3), (1, 2, 1);
UPDATE items SET x = NULL WHERE k = 1;
-- step
INSERT INTO items VALUES (1, NULL, 1), (1, NULL, 3);
-- step
DELETE FROM items WHERE x = 3;
DELETE FROM items WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (2, 1, NULL), (3, 2, 1);
-- step
DELETE FROM items WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (2, 3, 2), (3, 2, 2);
