-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO items VALUES (1, 2, 2, 'a'), (2, NULL, 2, NULL), (3, 1, 2, NULL), (4, 3, NULL, 'a');
INSERT INTO sites VALUES (1, 3, 3), (2, 2, 3), (3, 3, 1);
-- view v1 DIFFERENTIAL
SELECT i.x, coalesce(sum(t.y), 0) AS s, min(t.y) AS m FROM items i FULL JOIN sites t ON i.k = t.k GROUP BY i.x;
-- step
INSERT INTO items VALUES (5, NULL, 2, NULL), (6, 3, 2, 'b');
-- step
UPDATE items SET s = NULL WHERE k IS NULL;
UPDATE items SET k = 3 WHERE k = 2;
-- step
UPDATE items SET k = 2 WHERE x IS NULL;
-- step
UPDATE items SET x = 2 WHERE id % 3 = 0;
INSERT INTO items VALUES (7, 2, NULL, 'a'), (8, 2, 1, 'a');
-- step
INSERT INTO sites VALUES (4, NULL, 3), (5, 3, 3);
-- step
UPDATE items SET x = 3 WHERE s = 'b';
-- step
INSERT INTO items VALUES (9, 1, 2, NULL), (10, 2, 2, 'a');
-- step
INSERT INTO sites VALUES (9, 1, NULL), (10, 1, NULL);
UPDATE items SET x = 1 WHERE id % 3 = 0;
UPDATE sites SET k = 3 WHERE y IS NULL;
INSERT INTO items VALUES (16, NULL, NULL, 'c'), (17, NULL, 3, 'a');
-- step
UPDATE sites SET k = NULL WHERE k = 2;
UPDATE sites SET y = 3 WHERE k = 2;
-- step
UPDATE items SET x = 2 WHERE s = 'a';
-- step
UPDATE items SET x = 3 WHERE x IS NULL;
INSERT INTO items VALUES (18, 3, 3, 'c'), (19, 1, 2, 'b');
-- step
UPDATE sites SET k = NULL WHERE sid % 3 = 0;
