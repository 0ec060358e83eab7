-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 2, 1), (2, NULL, 1), (3, 3, NULL);
-- view v1 IMMEDIATE
SELECT i.id, g.value FROM items i, jsonb_array_elements_text(jsonb_build_array(i.k, i.x)) AS g;
-- step
UPDATE items SET x = 1 WHERE k = 3;
-- step
INSERT INTO items VALUES (6, 3, 2), (7, NULL, 2);
-- step
UPDATE items SET k = 1 WHERE k = 1;
INSERT INTO items VALUES (10, 1, 2), (11, 3, 2), (12, 1, 2);
-- step
UPDATE items SET x = 2 WHERE x IS NULL;
DELETE FROM items WHERE k IS NULL;
-- step
INSERT INTO items VALUES (22, NULL, 3), (23, NULL, 2);
-- step
INSERT INTO items VALUES (24, 1, 3), (25, 2, 1);
