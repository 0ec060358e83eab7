-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE sites (sid int PRIMARY KEY, k int);
INSERT INTO items VALUES (1, 1, 2), (2, 2, 2), (3, 2, 3), (4, 1, 2);
INSERT INTO sites VALUES (1, NULL), (2, NULL), (3, 3), (4, NULL);
-- view v1 DIFFERENTIAL
SELECT i.x, count(*) AS c, max(i.k) AS m FROM items i WHERE NOT EXISTS (SELECT 1 FROM sites t WHERE t.k = i.k) GROUP BY i.x;
-- step
UPDATE sites SET k = 3 WHERE k = 1;
-- step
DELETE FROM sites WHERE sid % 3 = 2;
DELETE FROM sites WHERE k = 1;
UPDATE sites SET k = 3 WHERE k = 2;
INSERT INTO sites VALUES (5, 1), (6, NULL);
-- step
INSERT INTO sites VALUES (7, NULL), (8, 1), (9, NULL);
-- step
UPDATE items SET x = NULL WHERE x = 1;
-- step
INSERT INTO sites VALUES (10, NULL), (11, 3);
-- step
UPDATE sites SET k = 2 WHERE k IS NULL;
