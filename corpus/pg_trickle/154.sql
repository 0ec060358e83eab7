-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE sites (sid int PRIMARY KEY, k int);
INSERT INTO items VALUES (1, 2, 1), (2, 2, NULL), (3, 3, NULL);
INSERT INTO sites VALUES (1, NULL), (2, 3), (3, 3), (4, 1), (5, NULL), (6, NULL);
-- view v1 IMMEDIATE
SELECT i.x, count(*) AS c, max(i.k) AS m FROM items i WHERE NOT EXISTS (SELECT 1 FROM sites t WHERE t.k = i.k) GROUP BY i.x;
-- step
DELETE FROM items WHERE id % 3 = 1;
DELETE FROM sites WHERE sid % 3 = 2;
UPDATE sites SET k = NULL WHERE k = 2;
INSERT INTO sites VALUES (7, NULL), (8, 3);
-- step
DELETE FROM items WHERE x IS NULL;
-- step
INSERT INTO sites VALUES (9, 1), (10, NULL);
UPDATE sites SET k = 2 WHERE sid % 3 = 1;
-- step
INSERT INTO items VALUES (4, 3, 2), (5, 1, 2), (6, 3, 2);
INSERT INTO items VALUES (7, 3, NULL), (8, NULL, 3), (9, 3, NULL);
INSERT INTO items VALUES (10, 1, 1), (11, 3, 2);
DELETE FROM items WHERE id % 3 = 2;
-- step
UPDATE items SET x = NULL WHERE x = 2;
-- step
UPDATE sites SET k = 2 WHERE k = 2;
-- step
UPDATE sites SET k = 3 WHERE sid % 3 = 2;
-- step
UPDATE sites SET k = NULL WHERE k = 3;
-- step
INSERT INTO items VALUES (12, 1, NULL), (13, 3, NULL);
INSERT INTO sites VALUES (11, 2), (12, 3);
DELETE FROM sites WHERE k = 2;
DELETE FROM sites WHERE sid % 3 = 0;
-- step
INSERT INTO sites VALUES (13, 2), (14, 2);
INSERT INTO items VALUES (14, 2, 2), (15, 1, 3);
-- step
UPDATE items SET k = NULL WHERE k = 3;
-- step
UPDATE sites SET k = 3 WHERE k = 1;
