-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (3, NULL, 2, 'a'), (3, 1, NULL, 'a'), (2, 1, NULL, 'c'), (2, 2, NULL, 'b');
INSERT INTO sites VALUES (1, 2, 1), (3, 2, NULL), (1, NULL, 2), (2, 3, 1), (1, NULL, 1);
-- view v1 DIFFERENTIAL
SELECT i.x, sum(t.y) AS s, count(*) AS c FROM items i FULL JOIN sites t ON i.k = t.k GROUP BY i.x;
-- step
INSERT INTO items VALUES (1, 1, 1, 'a'), (3, 2, 2, 'b');
-- step
UPDATE sites SET y = 2 WHERE k = 2;
-- step
UPDATE items SET x = NULL WHERE id % 3 = 0;
-- step
UPDATE sites SET k = NULL WHERE y = 1;
-- step
UPDATE items SET k = 2 WHERE x = 2;
-- step
INSERT INTO items VALUES (2, 2, 3, 'b'), (1, 3, 1, 'c');
