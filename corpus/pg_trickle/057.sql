-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (2, 1, NULL), (1, 1, NULL), (3, 1, 2), (2, 1, NULL);
-- view v1 IMMEDIATE
WITH RECURSIVE w AS (SELECT id, x FROM items UNION ALL SELECT id, x + 1 FROM w WHERE x < 3) SELECT id, x FROM w;
-- step
INSERT INTO items VALUES (1, 1, NULL), (3, 1, 1);
-- step
INSERT INTO items VALUES (1, 2, 2), (2, 2, 3), (3, 2, 2);
-- step
INSERT INTO items VALUES (3, 3, 3), (3, 1, 3), (1, 3, 3);
-- step
INSERT INTO items VALUES (3, 3, 2), (1, 2, 1), (3, 3, 2);
-- step
INSERT INTO items VALUES (3, 2, 1), (1, NULL, 3);
-- step
INSERT INTO items VALUES (3, 2, 2), (3, NULL, 2);
