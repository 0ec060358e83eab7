-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int);
INSERT INTO items VALUES (3, 2, 2), (1, NULL, 1), (1, NULL, 3);
INSERT INTO sites VALUES (1, NULL), (3, 1), (1, 2), (2, 2);
-- view v1 DIFFERENTIAL
SELECT i.x, count(*) AS c, max(i.k) AS m FROM items i WHERE NOT EXISTS (SELECT 1 FROM sites t WHERE t.k = i.k) GROUP BY i.x;
-- step
UPDATE items SET k = 1 WHERE id % 3 = 0;
UPDATE items SET x = NULL WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (3, 3, 2), (3, 3, 3);
-- step
INSERT INTO sites VALUES (2, 2), (1, NULL);
-- step
UPDATE items SET x = 2 WHERE k = 3;
-- step
INSERT INTO sites VALUES (3, 3), (1, 3);
DELETE FROM items WHERE x = 3;
-- step
INSERT INTO sites VALUES (2, 3), (3, 2);
INSERT INTO items VALUES (3, 1, 3), (1, 3, NULL), (3, 1, 3);
-- step
DELETE FROM sites WHERE k = 3;
-- step
INSERT INTO sites VALUES (3, 2), (2, 3), (3, 2);
INSERT INTO items VALUES (1, 1, 3), (1, NULL, 2), (1, 1, 3);
DELETE FROM sites WHERE k = 1;
INSERT INTO sites VALUES (3, 1), (1, 3), (1, 1);
-- step
INSERT INTO sites VALUES (2, NULL), (3, 2), (1, NULL);
-- step
UPDATE items SET k = 1 WHERE id % 3 = 0;
-- step
INSERT INTO sites VALUES (3, 2), (3, 2);
INSERT INTO items VALUES (1, 3, 3), (1, 1, 3);
-- step
UPDATE sites SET k = 2 WHERE sid % 3 = 1;
