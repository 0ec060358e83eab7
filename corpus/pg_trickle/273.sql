-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int);
CREATE TABLE sites (sid int, k int);
INSERT INTO items VALUES (2, 1), (1, NULL), (1, NULL), (3, 1);
INSERT INTO sites VALUES (1, NULL), (1, 3), (1, NULL), (1, NULL);
-- view v1 DIFFERENTIAL
SELECT c, count(*) AS m FROM (SELECT i.id, count(t.sid) AS c FROM items i LEFT JOIN sites t ON i.k = t.k GROUP BY i.id) q GROUP BY c;
-- step
UPDATE items SET k = 3 WHERE id % 3 = 0;
UPDATE items SET k = NULL WHERE id % 3 = 2;
-- step
UPDATE sites SET k = 3 WHERE k = 3;
UPDATE items SET k = NULL WHERE k IS NULL;
UPDATE items SET k = 3 WHERE k = 1;
DELETE FROM items WHERE id % 3 = 1;
-- step
UPDATE sites SET k = 3 WHERE k = 2;
INSERT INTO items VALUES (2, 1), (3, 1);
-- step
INSERT INTO sites VALUES (1, NULL), (1, NULL), (3, NULL);
-- step
DELETE FROM sites WHERE sid % 3 = 1;
-- step
UPDATE sites SET k = 3 WHERE k = 1;
