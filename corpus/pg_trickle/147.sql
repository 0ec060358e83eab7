-- engine: pg_trickle
-- origin: grown
-- transitions: first_match from_null | first_match | first_match | first_match | first_match | first_match from_null key_changed
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, n numeric(9, 2));
INSERT INTO items VALUES (4, NULL, -1, 2.25), (3, NULL, 2, NULL), (1, NULL, 3, 0.00), (7, -1, 1, 1.00), (2, -1, 1, NULL), (6, -1, 3, 10.00), (0, 1, -1, 10.00);
-- view v1 DIFFERENTIAL
WITH w1 AS (SELECT id, n FROM items AS r2) SELECT id, n FROM w1 WHERE NOT EXISTS(SELECT 1 FROM items AS r3 WHERE id = w1.id AND id = w1.id);
-- view v2 DIFFERENTIAL
WITH w1 AS (SELECT r1.id, r1.k, 2 AS c1, r1.x > 2 AS c2 FROM items AS r1) SELECT r2.id, r2.k, r2.c1, r2.c2 FROM w1 AS r2;
-- step
-- skip: v1
UPDATE items SET x = x WHERE k = -1;
UPDATE items SET k = 3 WHERE id = 4;
UPDATE items SET k = -1 WHERE id = 4;
INSERT INTO items VALUES (11, 2, -1, 0.50);
-- step
-- skip: v1
DELETE FROM items WHERE n IS NULL;
-- step
-- skip: v1
INSERT INTO items VALUES (3, NULL, 2, NULL), (2, -1, 1, NULL);
-- step
-- skip: v1
UPDATE items SET k = 2 WHERE id = 7;
INSERT INTO items VALUES (12, 2, 0, 2.25);
INSERT INTO items VALUES (9, 1, 1, 10.00);
-- step
-- skip: v1
INSERT INTO items VALUES (13, 1, 2, -1.50);
-- refresh
INSERT INTO items VALUES (14, -1, NULL, 0.00);
-- step
-- skip: v1
UPDATE items SET k = 0 WHERE id = 1;
INSERT INTO items VALUES (7, 2, 1, 0.00), (5, 3, 3, 1.00) ON CONFLICT (id) DO UPDATE SET n = excluded.n;
UPDATE items SET id = 10 WHERE id = 5;
