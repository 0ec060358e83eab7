-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (1, 2, 2), (3, NULL, 2), (1, 3, 2), (3, NULL, NULL), (2, 2, 2);
INSERT INTO sites VALUES (3, NULL, 1), (1, 1, NULL), (3, 2, 3), (1, 1, NULL), (3, NULL, 1);
-- view v1 DIFFERENTIAL
SELECT i.x, t.y FROM items i JOIN sites t ON t.k = i.k AND i.x <= t.y;
-- step
INSERT INTO sites VALUES (2, 3, NULL), (2, NULL, 3);
-- step
INSERT INTO items VALUES (2, 2, 2), (3, 1, 1);
UPDATE items SET x = 2 WHERE k IS NULL;
-- step
UPDATE sites SET k = NULL WHERE y = 1;
UPDATE items SET x = 1 WHERE k = 1;
-- step
INSERT INTO sites VALUES (1, NULL, 1), (1, 1, 1);
DELETE FROM items WHERE x IS NULL;
-- step
UPDATE sites SET y = NULL WHERE sid % 3 = 0;
UPDATE items SET x = 3 WHERE id % 3 = 0;
INSERT INTO sites VALUES (1, 3, 1), (1, 3, 2);
DELETE FROM sites WHERE k IS NULL;
-- step
UPDATE sites SET k = NULL WHERE y IS NULL;
INSERT INTO sites VALUES (1, NULL, NULL), (2, 1, 3);
-- step
INSERT INTO sites VALUES (3, 3, 1), (2, 2, 1);
INSERT INTO items VALUES (1, 1, 1), (3, 1, 1);
-- step
UPDATE items SET k = 2 WHERE k = 1;
UPDATE items SET k = NULL WHERE id % 3 = 0;
-- step
UPDATE sites SET k = 1 WHERE k = 2;
-- step
UPDATE sites SET y = 3 WHERE y = 1;
UPDATE sites SET y = NULL WHERE y IS NULL;
-- step
INSERT INTO sites VALUES (2, 2, 1), (2, 2, 2);
INSERT INTO sites VALUES (3, 3, 3), (1, 1, 2);
-- step
DELETE FROM sites WHERE y = 2;
INSERT INTO items VALUES (3, 3, NULL), (3, NULL, 1), (3, 3, NULL);
