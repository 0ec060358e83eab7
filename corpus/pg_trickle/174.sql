-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int);
INSERT INTO items VALUES (2, NULL, 1), (3, 2, 3), (1, 2, 3), (3, 1, 1), (2, 3, NULL), (3, NULL, 1);
INSERT INTO sites VALUES (2, 2), (2, 3), (1, NULL);
-- view v1 DIFFERENTIAL
SELECT i.x, count(*) AS c, max(i.k) AS m FROM items i WHERE NOT EXISTS (SELECT 1 FROM sites t WHERE t.k = i.k) GROUP BY i.x;
-- step
DELETE FROM items WHERE x = 3;
-- step
INSERT INTO sites VALUES (1, 1), (3, 2);
-- step
INSERT INTO items VALUES (2, 1, 3), (2, 1, 2), (2, 1, 3);
UPDATE items SET x = 2 WHERE x = 3;
-- step
UPDATE items SET x = 2 WHERE id % 3 = 2;
-- step
UPDATE items SET k = 3 WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (2, NULL, 2), (1, NULL, 2);
-- step
INSERT INTO items VALUES (3, NULL, NULL), (3, 2, NULL), (3, NULL, NULL);
-- step
UPDATE items SET k = 2 WHERE x = 2;
-- step
INSERT INTO items VALUES (3, 3, 2), (3, 1, 1);
-- step
INSERT INTO sites VALUES (2, NULL), (2, 2);
-- step
INSERT INTO items VALUES (3, 2, 3), (3, 3, 1);
-- step
UPDATE sites SET k = 3 WHERE k IS NULL;
INSERT INTO sites VALUES (1, 2), (3, NULL);
