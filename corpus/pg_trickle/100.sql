-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (2, 2, 2, 'c'), (2, 2, 3, NULL), (3, NULL, NULL, 'b');
INSERT INTO sites VALUES (3, 2, 2), (2, 3, 1), (1, NULL, NULL), (1, 3, NULL);
-- view v1 DIFFERENTIAL
SELECT i.x, coalesce(sum(t.y), 0) AS s, min(t.y) AS m FROM items i FULL JOIN sites t ON i.k = t.k GROUP BY i.x;
-- step
UPDATE items SET k = 2 WHERE s = 'a';
DELETE FROM sites WHERE y = 2;
-- step
DELETE FROM sites WHERE sid % 3 = 1;
UPDATE sites SET k = 3 WHERE k = 3;
-- step
DELETE FROM sites WHERE y = 3;
-- step
UPDATE sites SET y = 1 WHERE sid % 3 = 0;
-- step
UPDATE items SET x = NULL WHERE id % 3 = 0;
-- step
DELETE FROM sites WHERE k = 2;
UPDATE items SET x = 3 WHERE s = 'c';
-- step
INSERT INTO items VALUES (1, 2, 2, NULL), (1, 2, 1, NULL);
UPDATE sites SET k = 3 WHERE y = 1;
-- step
INSERT INTO items VALUES (3, NULL, 1, 'c'), (2, 1, 1, 'c');
DELETE FROM items WHERE x = 3;
UPDATE items SET x = 2 WHERE s = 'b';
INSERT INTO items VALUES (1, NULL, NULL, 'c'), (3, 1, 2, 'b'), (3, NULL, NULL, 'c');
-- step
DELETE FROM sites WHERE sid % 3 = 1;
-- step
INSERT INTO sites VALUES (3, 3, 3), (2, 2, 1);
-- step
UPDATE sites SET k = 1 WHERE sid % 3 = 0;
UPDATE items SET s = 'b' WHERE s = 'c';
UPDATE sites SET y = 3 WHERE y = 3;
UPDATE items SET x = 2 WHERE k IS NULL;
-- step
INSERT INTO items VALUES (3, 3, 1, 'a'), (3, 3, 3, NULL);
