-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO items VALUES (1, NULL, 3, 'b'), (2, NULL, NULL, NULL), (3, 1, 3, 'a');
INSERT INTO sites VALUES (1, 1, NULL), (2, 3, 3), (3, 2, 3), (4, NULL, 1), (5, 2, 2);
-- view v1 IMMEDIATE
SELECT k, s, count(*) AS c FROM items WHERE x <= (SELECT max(y) FROM sites) GROUP BY k, s;
-- step
UPDATE items SET k = 3 WHERE s = 'b';
INSERT INTO sites VALUES (6, NULL, 2), (7, 1, 3);
UPDATE sites SET k = NULL WHERE y = 3;
UPDATE sites SET k = 1 WHERE k = 3;
-- step
UPDATE items SET s = 'b' WHERE x = 3;
UPDATE sites SET k = NULL WHERE sid % 3 = 2;
-- step
UPDATE items SET k = NULL WHERE id % 3 = 1;
DELETE FROM items WHERE x = 1;
-- step
UPDATE items SET x = 1 WHERE k = 2;
UPDATE sites SET k = NULL WHERE sid % 3 = 0;
INSERT INTO items VALUES (4, 1, 2, 'c'), (5, NULL, 3, NULL), (6, 1, 2, 'c');
UPDATE items SET s = 'a' WHERE k = 1;
-- step
DELETE FROM items WHERE x = 3;
INSERT INTO items VALUES (7, 1, 1, 'b'), (8, 2, 2, 'c'), (9, 1, 1, 'b');
-- step
DELETE FROM sites WHERE k IS NULL;
-- step
INSERT INTO items VALUES (10, 3, 1, NULL), (11, 2, 1, 'c');
INSERT INTO items VALUES (12, 1, 1, 'c'), (13, 3, 3, 'c');
-- step
UPDATE sites SET k = 2 WHERE sid % 3 = 1;
DELETE FROM sites WHERE y = 1;
INSERT INTO sites VALUES (8, NULL, 2), (9, 1, 2), (10, NULL, 2);
UPDATE sites SET k = 2 WHERE sid % 3 = 1;
-- step
INSERT INTO sites VALUES (11, 1, 2), (12, NULL, NULL);
DELETE FROM sites WHERE y = 1;
UPDATE sites SET y = 1 WHERE sid % 3 = 1;
UPDATE items SET s = NULL WHERE s IS NULL;
-- step
UPDATE sites SET y = 3 WHERE sid % 3 = 1;
INSERT INTO sites VALUES (13, 2, NULL), (14, 1, NULL);
-- step
UPDATE sites SET k = NULL WHERE k = 2;
-- step
DELETE FROM items WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (14, NULL, NULL, 'a'), (15, 2, 3, NULL), (16, NULL, NULL, 'a');
UPDATE sites SET k = 3 WHERE k = 3;
-- step
UPDATE sites SET y = 3 WHERE sid % 3 = 1;
INSERT INTO items VALUES (17, 2, NULL, 'a'), (18, NULL, NULL, 'c');
-- step
UPDATE sites SET y = 2 WHERE sid % 3 = 0;
-- step
DELETE FROM items WHERE k = 2;
UPDATE sites SET y = 3 WHERE y IS NULL;
UPDATE sites SET y = 1 WHERE y = 2;
DELETE FROM sites WHERE k IS NULL;
-- step
DELETE FROM sites WHERE y = 2;
-- step
INSERT INTO items VALUES (19, 2, 2, NULL), (20, NULL, 1, NULL);
UPDATE sites SET k = NULL WHERE y = 1;
-- step
INSERT INTO sites VALUES (15, 3, 3), (16, 2, 2), (17, 3, 3);
-- step
DELETE FROM sites WHERE k = 2;
UPDATE sites SET y = 3 WHERE y = 2;
-- step
UPDATE sites SET y = NULL WHERE k IS NULL;
-- step
UPDATE items SET x = 3 WHERE s = 'b';
DELETE FROM sites WHERE y = 3;
UPDATE sites SET y = NULL WHERE y = 3;
UPDATE sites SET k = 1 WHERE sid % 3 = 1;
-- step
UPDATE sites SET k = NULL WHERE k = 3;
DELETE FROM items WHERE id % 3 = 1;
DELETE FROM sites WHERE sid % 3 = 2;
DELETE FROM sites WHERE sid % 3 = 0;
-- step
UPDATE items SET k = NULL WHERE id % 3 = 1;
INSERT INTO sites VALUES (18, NULL, 1), (19, 2, 3);
