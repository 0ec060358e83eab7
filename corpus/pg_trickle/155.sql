-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO items VALUES (1, 1, NULL, 'c'), (2, NULL, NULL, 'b'), (3, NULL, NULL, 'a'), (4, 1, 3, 'a');
INSERT INTO sites VALUES (1, NULL, 3), (2, NULL, NULL), (3, NULL, NULL);
-- view v1 DIFFERENTIAL
SELECT k, s, count(*) AS c FROM items WHERE x <= (SELECT max(y) FROM sites) GROUP BY k, s;
-- step
UPDATE items SET s = 'c' WHERE s = 'a';
-- step
INSERT INTO sites VALUES (4, 2, 3), (5, NULL, 3);
-- step
UPDATE sites SET k = 3 WHERE k = 3;
UPDATE items SET x = NULL WHERE id % 3 = 0;
DELETE FROM items WHERE id % 3 = 0;
DELETE FROM items WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (5, 2, 1, 'c'), (6, NULL, 2, 'c');
UPDATE items SET x = 2 WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (7, 2, NULL, 'b'), (8, NULL, NULL, 'c'), (9, 2, NULL, 'b');
-- step
INSERT INTO items VALUES (10, 2, 3, 'a'), (11, 1, 3, 'b');
UPDATE sites SET y = NULL WHERE sid % 3 = 0;
-- step
UPDATE items SET k = 2 WHERE id % 3 = 2;
UPDATE sites SET k = 2 WHERE k = 3;
-- step
INSERT INTO sites VALUES (6, 3, 2), (7, 2, 2);
UPDATE sites SET k = 1 WHERE y = 2;
-- step
INSERT INTO sites VALUES (8, 2, 2), (9, 3, 1);
-- step
DELETE FROM sites WHERE y = 3;
-- step
UPDATE sites SET k = 3 WHERE k = 1;
-- step
INSERT INTO items VALUES (12, 3, NULL, 'a'), (13, 2, 3, 'a');
DELETE FROM items WHERE x = 1;
-- step
INSERT INTO items VALUES (14, NULL, 3, NULL), (15, 3, 3, 'a');
DELETE FROM items WHERE s = 'a';
-- step
DELETE FROM sites WHERE k = 2;
UPDATE items SET k = NULL WHERE k IS NULL;
-- step
UPDATE items SET x = 1 WHERE x = 3;
-- step
INSERT INTO sites VALUES (10, 3, 1), (11, 2, 3), (12, 3, 1);
INSERT INTO sites VALUES (13, 3, 2), (14, NULL, 1);
-- step
DELETE FROM items WHERE x = 1;
UPDATE sites SET y = NULL WHERE y = 3;
-- step
DELETE FROM items WHERE x = 1;
UPDATE sites SET k = 2 WHERE y = 2;
UPDATE sites SET k = 1 WHERE sid % 3 = 2;
UPDATE sites SET y = 2 WHERE k = 1;
-- step
INSERT INTO items VALUES (16, 2, NULL, 'c'), (17, 3, 3, 'c'), (18, 2, NULL, 'c');
INSERT INTO sites VALUES (15, 1, 2), (16, 1, 3);
-- step
INSERT INTO items VALUES (19, 2, 1, 'a'), (20, NULL, 2, 'a');
-- step
UPDATE sites SET k = 1 WHERE sid % 3 = 1;
INSERT INTO items VALUES (21, 3, 2, 'a'), (22, 2, 1, 'b');
-- step
DELETE FROM items WHERE x = 2;
DELETE FROM items WHERE s = 'b';
INSERT INTO sites VALUES (17, 2, NULL), (18, 1, 1);
UPDATE items SET x = NULL WHERE x = 1;
-- step
INSERT INTO items VALUES (23, 2, 1, 'a'), (24, 1, 3, 'a');
-- step
DELETE FROM sites WHERE sid % 3 = 0;
