-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (1, NULL, NULL), (2, 2, 1), (1, 1, 1);
-- view v1 IMMEDIATE
WITH RECURSIVE w AS (SELECT id, x FROM items UNION ALL SELECT id, x + 1 FROM w WHERE x < 3) SELECT id, x FROM w;
-- step
INSERT INTO items VALUES (2, NULL, 1), (1, 2, 2);
-- step
UPDATE items SET x = NULL WHERE x = 3;
INSERT INTO items VALUES (3, 2, NULL), (3, NULL, 2), (2, 2, NULL);
-- step
INSERT INTO items VALUES (2, 1, 1), (1, 3, 2);
-- step
INSERT INTO items VALUES (3, 1, 3), (1, NULL, 3);
-- step
INSERT INTO items VALUES (2, 1, 1), (2, 2, 2), (3, 1, 1);
