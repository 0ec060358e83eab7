-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int);
INSERT INTO items VALUES (3, 1, 2), (3, 2, 3), (3, 2, 3), (3, 1, 2);
INSERT INTO sites VALUES (3, 2), (3, 2), (2, 1), (3, 2);
-- view v1 IMMEDIATE
SELECT i.x, count(*) AS c, max(i.k) AS m FROM items i WHERE NOT EXISTS (SELECT 1 FROM sites t WHERE t.k = i.k) GROUP BY i.x;
-- step
UPDATE items SET x = 2 WHERE x = 2;
-- step
INSERT INTO items VALUES (3, 2, NULL), (1, 2, NULL), (3, 2, NULL);
UPDATE sites SET k = 2 WHERE k = 3;
-- step
UPDATE items SET x = 2 WHERE k = 1;
DELETE FROM items WHERE id % 3 = 1;
INSERT INTO items VALUES (2, 3, 1), (1, NULL, 2);
INSERT INTO items VALUES (2, 2, NULL), (2, 1, 1), (3, 2, NULL);
-- step
DELETE FROM sites WHERE sid % 3 = 2;
UPDATE sites SET k = 3 WHERE k = 2;
UPDATE items SET x = 1 WHERE k = 2;
INSERT INTO sites VALUES (1, 3), (1, 2);
-- step
UPDATE sites SET k = 3 WHERE sid % 3 = 2;
-- step
UPDATE sites SET k = 2 WHERE k IS NULL;
INSERT INTO items VALUES (3, 3, 3), (1, 2, 1);
