-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (3, 3, NULL), (1, 1, 1), (1, 1, 3), (3, 1, 1);
INSERT INTO sites VALUES (3, NULL, NULL), (3, NULL, 1), (2, NULL, 3);
-- view v1 DIFFERENTIAL
WITH RECURSIVE w AS (SELECT id, k, x FROM items WHERE k IS NULL UNION SELECT c.id, c.k, t.y FROM w JOIN items c ON c.k = w.id LEFT JOIN sites t ON t.k = c.x) SELECT id, k, x FROM w;
-- step
INSERT INTO items VALUES (1, NULL, 2), (1, NULL, 3);
INSERT INTO sites VALUES (3, NULL, 3), (1, 3, 2);
-- step
INSERT INTO items VALUES (2, 2, NULL), (1, 2, 3);
