-- engine: turso
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, s text);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (3, 3, 'a'), (3, 1, NULL), (2, 1, 'a'), (3, NULL, 'b'), (2, 2, NULL), (1, 3, 'a');
INSERT INTO sites VALUES (3, 2, 2), (3, 1, NULL), (2, 2, NULL), (3, 2, 2), (3, 2, 2);
-- view v1
SELECT count(*) AS c, sum(t.y) AS s FROM items i JOIN sites t ON i.k = t.k;
-- step
UPDATE sites SET k = 2 WHERE k = 2;
UPDATE sites SET k = 3 WHERE sid % 3 = 0;
UPDATE items SET k = 3 WHERE id % 3 = 1;
UPDATE items SET k = 3 WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (1, 2, 'a'), (2, 2, 'c');
UPDATE sites SET y = 3 WHERE k = 1;
DELETE FROM items WHERE id % 3 = 2;
INSERT INTO sites VALUES (2, NULL, 1), (1, NULL, NULL), (2, NULL, 1);
-- step
UPDATE sites SET k = 1 WHERE y IS NULL;
-- step
INSERT INTO sites VALUES (2, 2, 3), (2, 3, 3), (3, 2, 3);
INSERT INTO sites VALUES (1, 1, 1), (2, 1, 3);
INSERT INTO sites VALUES (2, 1, 1), (3, 1, 3), (3, 1, 1);
INSERT INTO items VALUES (2, 1, 'c'), (3, 1, 'c');
-- step
UPDATE items SET k = 1 WHERE k IS NULL;
-- step
UPDATE items SET k = 3 WHERE k = 1;
-- step
INSERT INTO items VALUES (1, 3, 'a'), (1, 1, 'c'), (1, 3, 'a');
INSERT INTO sites VALUES (1, 3, 1), (2, 3, 2);
-- step
UPDATE sites SET k = 3 WHERE k = 1;
-- step
UPDATE items SET s = 'b' WHERE k = 3;
-- step
INSERT INTO sites VALUES (1, 2, NULL), (3, 3, 2), (1, 2, NULL);
-- step
INSERT INTO items VALUES (1, 3, 'c'), (3, 3, 'a');
INSERT INTO sites VALUES (3, 2, 1), (3, NULL, 2), (2, 2, 1);
INSERT INTO sites VALUES (3, 3, 3), (1, 2, 1);
INSERT INTO sites VALUES (3, NULL, 1), (2, 3, 1);
-- step
INSERT INTO items VALUES (3, 3, NULL), (3, 3, 'b');
