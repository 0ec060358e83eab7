-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 3, 2), (2, 1, 1), (3, 2, 1), (4, 2, 3), (5, 3, 2);
-- view v1 DIFFERENTIAL
WITH RECURSIVE w AS (SELECT id, x FROM items UNION ALL SELECT id, x + 1 FROM w WHERE x < 3) SELECT id, x FROM w;
-- step
UPDATE items SET x = 3 WHERE k IS NULL;
-- step
INSERT INTO items VALUES (16, 1, NULL), (17, 1, 3);
INSERT INTO items VALUES (18, 2, NULL), (19, 1, 1);
