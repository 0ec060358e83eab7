-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (1, 2, 2, 'a'), (3, 3, 1, NULL), (3, NULL, 2, 'a'), (3, 3, 2, 'b');
INSERT INTO sites VALUES (1, NULL, 2), (2, 1, 1), (1, 3, 2), (3, 3, 2), (2, 3, 2), (2, NULL, 2);
-- view v1
SELECT i.x, sum(t.y) AS s, count(*) AS c FROM items i JOIN sites t ON i.k = t.k GROUP BY i.x;
-- step
INSERT INTO sites VALUES (1, NULL, 3), (1, 2, 1);
-- step
UPDATE items SET k = 1 WHERE s IS NULL;
-- step
DELETE FROM items WHERE k = 2;
-- step
INSERT INTO items VALUES (2, NULL, 3, 'b'), (2, 2, 3, 'b');
-- step
INSERT INTO sites VALUES (2, 3, 2), (1, NULL, 3);
-- step
UPDATE items SET k = 2 WHERE id % 3 = 0;
UPDATE items SET s = NULL WHERE x = 2;
INSERT INTO items VALUES (1, 3, 3, 'b'), (3, 3, NULL, 'b');
UPDATE sites SET k = 3 WHERE y = 3;
-- step
INSERT INTO sites VALUES (2, NULL, NULL), (1, NULL, NULL);
DELETE FROM sites WHERE k IS NULL;
INSERT INTO items VALUES (3, 1, 1, 'c'), (2, 3, 3, 'b'), (1, 1, 1, 'c');
UPDATE sites SET k = 2 WHERE sid % 3 = 2;
-- step
INSERT INTO sites VALUES (3, 1, NULL), (1, 3, 2), (3, 1, NULL);
DELETE FROM sites WHERE y = 3;
-- step
INSERT INTO items VALUES (2, 1, 3, 'a'), (2, 1, NULL, 'a');
INSERT INTO items VALUES (3, 3, 3, 'c'), (1, 3, 2, 'a');
INSERT INTO sites VALUES (2, 1, 1), (2, NULL, NULL), (3, 1, 1);
UPDATE items SET k = 3 WHERE id % 3 = 1;
-- step
DELETE FROM sites WHERE sid % 3 = 0;
-- step
UPDATE sites SET y = 2 WHERE k = 1;
UPDATE items SET s = NULL WHERE id % 3 = 2;
UPDATE sites SET k = NULL WHERE k = 1;
INSERT INTO items VALUES (2, 2, 2, 'b'), (2, 2, 1, 'a');
-- step
UPDATE items SET k = 3 WHERE x IS NULL;
