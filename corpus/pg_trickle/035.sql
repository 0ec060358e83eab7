-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int);
CREATE TABLE sites (sid int PRIMARY KEY, k int);
INSERT INTO items VALUES (1, 2), (2, 3), (3, 2), (4, 1);
INSERT INTO sites VALUES (1, 3), (2, 1), (3, NULL), (4, 2), (5, 3);
-- view v1 DIFFERENTIAL
SELECT c, count(*) AS m FROM (SELECT i.id, count(t.sid) AS c FROM items i LEFT JOIN sites t ON i.k = t.k GROUP BY i.id) q GROUP BY c;
-- step
UPDATE items SET k = 2 WHERE k = 2;
-- step
UPDATE sites SET k = 3 WHERE sid % 3 = 0;
-- step
INSERT INTO sites VALUES (8, 1), (9, NULL);
