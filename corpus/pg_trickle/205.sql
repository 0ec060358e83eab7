-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO items VALUES (1, 3, 'c'), (2, 2, 'a'), (3, 3, 'a'), (4, 1, 'b'), (5, NULL, 'c');
INSERT INTO sites VALUES (1, NULL, 1), (2, 2, 1), (3, 2, NULL);
-- view v1 IMMEDIATE
SELECT count(*) AS c, sum(t.y) AS s FROM items i FULL JOIN sites t ON i.k = t.k;
-- step
INSERT INTO items VALUES (6, 2, NULL), (7, 3, 'c');
-- step
INSERT INTO sites VALUES (4, 3, 1), (5, 1, NULL);
-- step
INSERT INTO items VALUES (8, 2, 'c'), (9, NULL, 'a'), (10, 2, 'c');
-- step
UPDATE sites SET k = 1 WHERE sid % 3 = 0;
-- step
UPDATE sites SET y = 2 WHERE k IS NULL;
UPDATE items SET k = NULL WHERE s = 'c';
-- step
INSERT INTO sites VALUES (10, NULL, 1), (11, 2, 1);
