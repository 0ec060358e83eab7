-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (2, 3, 2), (2, 1, 3), (1, 2, 3), (1, NULL, 1), (3, 3, 1);
-- view v1 DIFFERENTIAL
WITH RECURSIVE w AS (SELECT id, x FROM items UNION ALL SELECT id, x + 1 FROM w WHERE x < 3) SELECT id, x FROM w;
-- step
INSERT INTO items VALUES (1, NULL, NULL), (2, 1, 3), (1, NULL, NULL);
-- step
INSERT INTO items VALUES (1, 1, 1), (3, 3, 2);
-- step
INSERT INTO items VALUES (2, 3, 2), (3, 3, 1), (1, 3, 2);
