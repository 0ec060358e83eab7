-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, s text);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (1, 1, NULL), (2, NULL, 'b'), (2, 1, 'c'), (3, NULL, 'c');
INSERT INTO sites VALUES (1, 1, NULL), (3, 1, 3), (3, NULL, 1);
-- view v1 IMMEDIATE
SELECT count(*) AS c, sum(t.y) AS s FROM items i JOIN sites t ON i.k = t.k;
-- step
INSERT INTO sites VALUES (2, 3, 2), (3, 1, 3);
UPDATE sites SET y = 2 WHERE y = 3;
-- step
INSERT INTO sites VALUES (1, 3, NULL), (3, NULL, 2);
-- step
INSERT INTO sites VALUES (2, 1, 2), (2, 1, 1), (2, 1, 2);
-- step
INSERT INTO sites VALUES (2, 3, 3), (1, 1, 2);
-- step
DELETE FROM items WHERE k = 3;
-- step
UPDATE sites SET y = 1 WHERE y = 3;
