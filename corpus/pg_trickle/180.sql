-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO items VALUES (1, 2, 1), (2, NULL, 1), (3, 2, 2), (4, 1, 2), (5, 2, 2), (6, 2, 1);
INSERT INTO sites VALUES (1, 3, NULL), (2, NULL, 2), (3, 1, NULL), (4, 3, NULL);
-- view v1 DIFFERENTIAL
WITH RECURSIVE w AS (SELECT id, k, x FROM items WHERE k IS NULL UNION SELECT c.id, c.k, t.y FROM w JOIN items c ON c.k = w.id LEFT JOIN sites t ON t.k = c.x) SELECT id, k, x FROM w;
-- step
UPDATE sites SET k = 1 WHERE k = 3;
INSERT INTO items VALUES (7, 2, 1), (8, NULL, NULL);
-- step
DELETE FROM sites WHERE y = 1;
-- step
UPDATE sites SET k = NULL WHERE y = 3;
INSERT INTO items VALUES (9, 1, 1), (10, NULL, NULL);
-- step
INSERT INTO sites VALUES (10, 2, 2), (11, NULL, 3);
UPDATE sites SET y = NULL WHERE sid % 3 = 1;
-- step
INSERT INTO items VALUES (15, 2, NULL), (16, 3, 3);
-- step
UPDATE sites SET y = 3 WHERE y = 3;
