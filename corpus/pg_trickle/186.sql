-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int);
CREATE TABLE sites (sid int PRIMARY KEY, k int);
INSERT INTO items VALUES (1, 2), (2, 1), (3, 3);
INSERT INTO sites VALUES (1, 3), (2, 3), (3, NULL), (4, 3), (5, 3);
-- view v1 IMMEDIATE
SELECT c, count(*) AS m FROM (SELECT i.id, count(t.sid) AS c FROM items i LEFT JOIN sites t ON i.k = t.k GROUP BY i.id) q GROUP BY c;
-- step
INSERT INTO sites VALUES (6, NULL), (7, NULL), (8, NULL);
-- step
INSERT INTO sites VALUES (9, 2), (10, 1);
-- step
INSERT INTO sites VALUES (11, 3), (12, NULL);
-- step
UPDATE sites SET k = 3 WHERE k IS NULL;
-- step
UPDATE items SET k = 2 WHERE k = 3;
-- step
UPDATE items SET k = 3 WHERE k IS NULL;
INSERT INTO sites VALUES (13, 1), (14, 2);
INSERT INTO sites VALUES (15, 2), (16, 3), (17, 2);
INSERT INTO sites VALUES (18, 1), (19, 2);
