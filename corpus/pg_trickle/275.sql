-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO items VALUES (1, 3, NULL, 'a'), (2, NULL, 3, 'c'), (3, 2, 3, NULL), (4, 1, 3, 'c');
INSERT INTO sites VALUES (1, 2, 2), (2, 2, 1), (3, 1, 3), (4, NULL, 1);
-- view v1 IMMEDIATE
SELECT i.x, coalesce(sum(t.y), 0) AS s, min(t.y) AS m FROM items i FULL JOIN sites t ON i.k = t.k GROUP BY i.x;
-- step
INSERT INTO sites VALUES (5, 2, 1), (6, 2, NULL), (7, 2, 1);
-- step
INSERT INTO sites VALUES (8, 1, 1), (9, 2, NULL);
-- step
INSERT INTO items VALUES (5, NULL, 1, 'a'), (6, 1, 3, NULL), (7, NULL, 1, 'a');
-- step
DELETE FROM items WHERE id % 3 = 2;
INSERT INTO sites VALUES (10, NULL, 1), (11, NULL, 3);
-- step
UPDATE sites SET y = NULL WHERE y = 3;
UPDATE sites SET k = NULL WHERE sid % 3 = 0;
INSERT INTO items VALUES (8, 1, 1, 'c'), (9, NULL, 3, 'b');
UPDATE sites SET k = 1 WHERE k = 1;
-- step
INSERT INTO sites VALUES (12, 2, NULL), (13, 3, NULL);
DELETE FROM items WHERE s = 'c';
