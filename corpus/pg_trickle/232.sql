-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, s text);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (3, 1, 'c'), (3, NULL, 'a'), (2, 3, NULL), (2, 2, NULL);
INSERT INTO sites VALUES (1, 3, 2), (3, 3, 2), (3, 1, 3), (3, 3, 3), (2, 3, 2);
-- view v1 IMMEDIATE
SELECT count(*) AS c, sum(t.y) AS s FROM items i FULL JOIN sites t ON i.k = t.k;
-- step
UPDATE sites SET y = NULL WHERE sid % 3 = 2;
-- step
INSERT INTO sites VALUES (1, NULL, 3), (2, NULL, NULL), (3, NULL, 3);
-- step
DELETE FROM items WHERE k = 3;
UPDATE items SET s = 'b' WHERE id % 3 = 2;
-- step
DELETE FROM items WHERE k = 2;
UPDATE sites SET y = 1 WHERE y = 1;
-- step
DELETE FROM sites WHERE sid % 3 = 1;
-- step
UPDATE items SET s = 'a' WHERE id % 3 = 0;
UPDATE items SET s = NULL WHERE s = 'b';
