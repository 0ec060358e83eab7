-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int);
CREATE TABLE sites (sid int, k int);
INSERT INTO items VALUES (3, 3), (3, 2), (3, 1);
INSERT INTO sites VALUES (3, 2), (2, 2), (2, 2);
-- view v1 DIFFERENTIAL
SELECT c, count(*) AS m FROM (SELECT i.id, count(t.sid) AS c FROM items i LEFT JOIN sites t ON i.k = t.k GROUP BY i.id) q GROUP BY c;
-- step
INSERT INTO sites VALUES (2, NULL), (2, 2), (1, NULL);
-- step
INSERT INTO sites VALUES (1, 2), (3, 3);
-- step
UPDATE sites SET k = 1 WHERE sid % 3 = 1;
UPDATE sites SET k = 2 WHERE k IS NULL;
-- step
DELETE FROM sites WHERE sid % 3 = 2;
-- step
UPDATE items SET k = NULL WHERE k = 1;
UPDATE items SET k = NULL WHERE k = 2;
-- step
UPDATE sites SET k = 2 WHERE k = 2;
UPDATE items SET k = 1 WHERE id % 3 = 2;
INSERT INTO items VALUES (3, 3), (3, 1);
INSERT INTO items VALUES (3, 2), (1, 3);
