-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO items VALUES (1, 2), (2, NULL), (3, 3), (4, 2), (5, 1);
INSERT INTO sites VALUES (1, 1, 2), (2, 1, NULL), (3, 2, 1), (4, NULL, 3), (5, 3, 3);
-- view v1 DIFFERENTIAL
WITH RECURSIVE w AS (SELECT sid AS id, y AS k FROM sites WHERE y = 1 UNION SELECT c.id, c.k FROM items c JOIN w ON c.k = w.id) SELECT id, k FROM w;
-- step
INSERT INTO sites VALUES (6, NULL, NULL), (7, 3, 2);
-- step
UPDATE items SET k = NULL WHERE id % 3 = 2;
INSERT INTO sites VALUES (8, NULL, 2), (9, NULL, 3);
-- step
INSERT INTO items VALUES (6, 3), (7, 2);
INSERT INTO items VALUES (8, 1), (9, NULL);
INSERT INTO sites VALUES (10, NULL, 1), (11, NULL, 3);
INSERT INTO sites VALUES (12, 3, NULL), (13, 1, 1);
-- step
INSERT INTO sites VALUES (14, NULL, NULL), (15, 3, NULL), (16, NULL, NULL);
UPDATE sites SET y = 2 WHERE k = 3;
UPDATE sites SET y = 3 WHERE k = 1;
UPDATE items SET k = 2 WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (10, 1), (11, NULL), (12, 1);
UPDATE sites SET k = 1 WHERE k = 1;
INSERT INTO sites VALUES (17, NULL, 1), (18, 2, 1), (19, NULL, 1);
INSERT INTO items VALUES (13, 3), (14, 1);
-- step
UPDATE sites SET k = 3 WHERE k IS NULL;
UPDATE sites SET y = NULL WHERE sid % 3 = 2;
-- step
INSERT INTO sites VALUES (20, NULL, 2), (21, 2, 2);
INSERT INTO items VALUES (15, 2), (16, NULL);
-- step
INSERT INTO items VALUES (17, 1), (18, 1);
INSERT INTO sites VALUES (22, 2, NULL), (23, 3, NULL);
-- step
UPDATE sites SET y = 2 WHERE k = 3;
INSERT INTO items VALUES (19, 1), (20, 3);
INSERT INTO sites VALUES (24, 3, 3), (25, 3, 1), (26, 3, 3);
UPDATE items SET k = NULL WHERE k = 2;
-- step
UPDATE items SET k = 1 WHERE k IS NULL;
-- step
UPDATE items SET k = 2 WHERE k = 1;
-- step
UPDATE sites SET k = 2 WHERE y IS NULL;
INSERT INTO items VALUES (21, 3), (22, NULL), (23, 3);
