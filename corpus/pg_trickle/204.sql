-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (1, 2, 1), (3, 3, 3), (2, 1, 2);
-- view v1 DIFFERENTIAL
SELECT i.id, i.x, g.v FROM items i, LATERAL generate_series(1, i.x) AS g(v);
-- step
UPDATE items SET k = NULL WHERE id % 3 = 1;
UPDATE items SET x = NULL WHERE id % 3 = 1;
-- step
UPDATE items SET x = 3 WHERE x = 3;
-- step
INSERT INTO items VALUES (1, 1, NULL), (2, NULL, 3);
INSERT INTO items VALUES (1, 1, 3), (2, 2, NULL), (3, 1, 3);
INSERT INTO items VALUES (1, 2, 3), (2, 2, 3), (3, 2, 3);
UPDATE items SET k = NULL WHERE k = 1;
-- step
INSERT INTO items VALUES (1, 3, 2), (3, 1, 3);
INSERT INTO items VALUES (3, 3, 3), (3, 3, 1);
DELETE FROM items WHERE x = 1;
DELETE FROM items WHERE k = 2;
-- step
INSERT INTO items VALUES (3, 1, 2), (2, 2, 2);
-- step
UPDATE items SET x = NULL WHERE k = 1;
