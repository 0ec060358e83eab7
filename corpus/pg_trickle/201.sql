-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE sites (sid int PRIMARY KEY, k int);
INSERT INTO items VALUES (1, 3, 1), (2, NULL, NULL), (3, NULL, 2), (4, 3, 3);
INSERT INTO sites VALUES (1, 3), (2, 3), (3, NULL), (4, 3), (5, 2), (6, 3);
-- view v1 DIFFERENTIAL
SELECT i.x, count(*) AS c, max(i.k) AS m FROM items i WHERE EXISTS (SELECT 1 FROM sites t WHERE t.k = i.k) GROUP BY i.x;
-- step
UPDATE items SET k = 2 WHERE id % 3 = 1;
DELETE FROM sites WHERE sid % 3 = 2;
INSERT INTO sites VALUES (7, NULL), (8, NULL);
INSERT INTO sites VALUES (9, NULL), (10, NULL);
-- step
UPDATE sites SET k = 3 WHERE sid % 3 = 2;
INSERT INTO items VALUES (5, NULL, NULL), (6, 1, NULL), (7, NULL, NULL);
UPDATE items SET x = 1 WHERE x = 2;
INSERT INTO items VALUES (8, NULL, 3), (9, 2, NULL), (10, NULL, 3);
-- step
INSERT INTO sites VALUES (11, 3), (12, NULL);
INSERT INTO sites VALUES (13, 2), (14, 3);
-- step
UPDATE items SET k = 1 WHERE id % 3 = 1;
INSERT INTO items VALUES (11, 3, 2), (12, 3, 1);
-- step
INSERT INTO items VALUES (13, 3, 2), (14, 1, NULL);
UPDATE items SET x = 1 WHERE id % 3 = 1;
UPDATE items SET k = NULL WHERE k IS NULL;
INSERT INTO items VALUES (15, 3, 3), (16, NULL, NULL), (17, 3, 3);
-- step
UPDATE items SET x = 1 WHERE x = 2;
DELETE FROM sites WHERE k = 2;
