-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO items VALUES (1, NULL, 2, 'a'), (2, 1, NULL, 'a'), (3, 3, 3, 'c');
INSERT INTO sites VALUES (1, 2, NULL), (2, 3, 3), (3, 3, 2), (4, 3, 1);
-- view v1 DIFFERENTIAL
SELECT k, s, count(*) AS c FROM items WHERE x <= (SELECT max(y) FROM sites) GROUP BY k, s;
-- step
INSERT INTO items VALUES (4, 1, 1, NULL), (5, 3, NULL, 'b'), (6, 1, 1, NULL);
INSERT INTO items VALUES (7, 3, NULL, 'b'), (8, 3, 3, NULL);
-- step
UPDATE sites SET k = NULL WHERE sid % 3 = 1;
INSERT INTO sites VALUES (5, 2, 2), (6, 2, 2);
-- step
DELETE FROM items WHERE id % 3 = 0;
-- step
UPDATE sites SET k = 1 WHERE sid % 3 = 1;
-- step
DELETE FROM items WHERE id % 3 = 0;
UPDATE items SET s = NULL WHERE s = 'c';
-- step
UPDATE sites SET y = 1 WHERE k = 1;
-- step
INSERT INTO sites VALUES (7, 3, 3), (8, 1, 1), (9, 3, 3);
-- step
DELETE FROM items WHERE id % 3 = 0;
INSERT INTO items VALUES (9, NULL, 1, 'b'), (10, 3, NULL, 'b');
INSERT INTO sites VALUES (10, NULL, 1), (11, 2, 3), (12, NULL, 1);
UPDATE sites SET k = 1 WHERE k IS NULL;
-- step
INSERT INTO items VALUES (11, 3, NULL, 'a'), (12, 1, 2, 'c');
DELETE FROM sites WHERE sid % 3 = 0;
-- step
UPDATE items SET s = 'b' WHERE x IS NULL;
-- step
UPDATE sites SET k = 1 WHERE k IS NULL;
INSERT INTO items VALUES (13, 2, NULL, 'c'), (14, 1, 1, 'a');
-- step
INSERT INTO items VALUES (15, NULL, 3, 'c'), (16, 1, 2, 'b');
-- step
DELETE FROM items WHERE id % 3 = 1;
UPDATE sites SET k = NULL WHERE sid % 3 = 0;
UPDATE sites SET k = 1 WHERE sid % 3 = 1;
INSERT INTO sites VALUES (13, 3, NULL), (14, 3, 1);
-- step
UPDATE items SET k = 1 WHERE k = 1;
-- step
UPDATE items SET x = 2 WHERE id % 3 = 2;
UPDATE items SET s = 'a' WHERE s = 'b';
DELETE FROM sites WHERE k = 3;
UPDATE sites SET y = 2 WHERE sid % 3 = 2;
-- step
UPDATE items SET s = NULL WHERE id % 3 = 1;
DELETE FROM items WHERE k IS NULL;
-- step
UPDATE items SET s = 'a' WHERE id % 3 = 1;
UPDATE sites SET k = 3 WHERE k = 3;
UPDATE items SET s = 'a' WHERE k = 3;
UPDATE sites SET k = 1 WHERE sid % 3 = 1;
-- step
UPDATE items SET k = NULL WHERE id % 3 = 0;
DELETE FROM items WHERE s = 'a';
-- step
UPDATE items SET k = NULL WHERE s = 'c';
-- step
UPDATE items SET k = 1 WHERE k IS NULL;
INSERT INTO sites VALUES (15, 3, NULL), (16, 3, NULL);
UPDATE sites SET y = 3 WHERE sid % 3 = 2;
UPDATE sites SET y = NULL WHERE y = 2;
-- step
DELETE FROM sites WHERE y IS NULL;
UPDATE items SET s = 'b' WHERE id % 3 = 1;
UPDATE sites SET k = NULL WHERE sid % 3 = 1;
UPDATE items SET s = 'c' WHERE k = 1;
-- step
DELETE FROM sites WHERE k = 2;
DELETE FROM sites WHERE sid % 3 = 0;
UPDATE sites SET k = 1 WHERE sid % 3 = 0;
INSERT INTO sites VALUES (17, 1, 2), (18, 2, 1);
-- step
INSERT INTO sites VALUES (19, NULL, 3), (20, 3, NULL);
-- step
UPDATE items SET k = NULL WHERE k = 2;
