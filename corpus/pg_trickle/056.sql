-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO items VALUES (1, 1, 2, 'a'), (2, NULL, 1, 'a'), (3, 2, 1, 'a');
INSERT INTO sites VALUES (1, 1, 1), (2, 1, 1), (3, 3, 2), (4, 3, 3);
-- view v1 IMMEDIATE
SELECT k, s, count(*) AS c FROM items WHERE x <= (SELECT max(y) FROM sites) GROUP BY k, s;
-- step
INSERT INTO items VALUES (4, 2, 3, 'a'), (5, 2, 1, 'b'), (6, 2, 3, 'a');
-- step
INSERT INTO sites VALUES (5, 3, 2), (6, 3, 1);
UPDATE items SET x = 2 WHERE s = 'b';
-- step
INSERT INTO items VALUES (7, 3, 1, NULL), (8, NULL, NULL, NULL), (9, 3, 1, NULL);
INSERT INTO sites VALUES (7, 2, 3), (8, 3, 3);
-- step
DELETE FROM sites WHERE sid % 3 = 1;
-- step
UPDATE sites SET k = 1 WHERE k = 2;
INSERT INTO sites VALUES (9, 3, 1), (10, NULL, 2);
INSERT INTO sites VALUES (11, 2, NULL), (12, 3, 1);
UPDATE sites SET y = 2 WHERE sid % 3 = 1;
-- step
DELETE FROM sites WHERE k IS NULL;
UPDATE items SET k = 2 WHERE k IS NULL;
-- step
UPDATE sites SET k = 1 WHERE y = 3;
UPDATE sites SET k = 2 WHERE sid % 3 = 2;
UPDATE sites SET y = NULL WHERE k = 1;
INSERT INTO items VALUES (10, NULL, NULL, NULL), (11, NULL, NULL, 'c');
-- step
INSERT INTO items VALUES (12, 3, 2, NULL), (13, NULL, 1, 'b'), (14, 3, 2, NULL);
INSERT INTO items VALUES (15, 1, 2, NULL), (16, 2, 3, 'c'), (17, 1, 2, NULL);
-- step
UPDATE sites SET k = 2 WHERE y = 1;
UPDATE items SET s = 'a' WHERE x IS NULL;
-- step
UPDATE items SET s = NULL WHERE x = 3;
DELETE FROM items WHERE x = 1;
-- step
UPDATE sites SET y = NULL WHERE sid % 3 = 2;
-- step
UPDATE sites SET y = NULL WHERE y IS NULL;
-- step
UPDATE items SET x = 3 WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (18, 3, NULL, 'a'), (19, NULL, 3, 'b'), (20, 3, NULL, 'a');
-- step
DELETE FROM sites WHERE k = 3;
-- step
INSERT INTO sites VALUES (13, 1, 3), (14, 2, 1);
UPDATE sites SET y = 2 WHERE k = 2;
INSERT INTO items VALUES (21, NULL, NULL, 'a'), (22, 2, NULL, NULL), (23, NULL, NULL, 'a');
DELETE FROM items WHERE id % 3 = 0;
-- step
DELETE FROM items WHERE x IS NULL;
-- step
UPDATE sites SET k = NULL WHERE k = 1;
-- step
UPDATE items SET x = 1 WHERE k = 2;
UPDATE items SET x = NULL WHERE k = 1;
-- step
UPDATE items SET x = 2 WHERE s IS NULL;
-- step
INSERT INTO items VALUES (24, 1, 1, NULL), (25, 1, 2, 'c'), (26, 1, 1, NULL);
-- step
UPDATE items SET x = 1 WHERE id % 3 = 2;
-- step
DELETE FROM sites WHERE k IS NULL;
-- step
INSERT INTO items VALUES (27, NULL, 3, 'b'), (28, 1, 2, 'c'), (29, NULL, 3, 'b');
