-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO items VALUES (1, 3, NULL, NULL), (2, 2, 2, NULL), (3, 1, 2, 'a'), (4, 2, NULL, NULL);
INSERT INTO sites VALUES (1, 2, 1), (2, 1, NULL), (3, 1, NULL);
-- view v1 IMMEDIATE
SELECT i.x, coalesce(sum(t.y), 0) AS s, min(t.y) AS m FROM items i FULL JOIN sites t ON i.k = t.k GROUP BY i.x;
-- step
INSERT INTO sites VALUES (4, NULL, 3), (5, 2, 1), (6, NULL, 3);
-- step
UPDATE items SET k = 1 WHERE x IS NULL;
UPDATE sites SET y = 1 WHERE sid % 3 = 2;
-- step
UPDATE sites SET y = NULL WHERE sid % 3 = 1;
INSERT INTO items VALUES (5, NULL, 1, 'b'), (6, 2, 1, NULL), (7, NULL, 1, 'b');
-- step
INSERT INTO sites VALUES (7, 2, 1), (8, NULL, 2);
UPDATE items SET x = NULL WHERE x = 2;
-- step
UPDATE items SET x = 3 WHERE id % 3 = 2;
DELETE FROM items WHERE s = 'c';
-- step
DELETE FROM items WHERE id % 3 = 2;
UPDATE sites SET k = 3 WHERE y = 2;
UPDATE items SET s = 'a' WHERE x = 3;
INSERT INTO items VALUES (8, 1, NULL, 'b'), (9, 1, NULL, 'a'), (10, 1, NULL, 'b');
