-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (2, NULL, 2), (2, 1, NULL), (3, 2, 1), (2, 2, 1);
INSERT INTO sites VALUES (2, 1, 3), (1, 1, 3), (2, 2, 1), (3, 2, 2), (3, 1, 2);
-- view v1 DIFFERENTIAL
SELECT i.id, i.x, q.c FROM items i, LATERAL (SELECT sum(t.y) AS c FROM sites t WHERE t.y < i.x) q;
-- step
INSERT INTO sites VALUES (2, 1, 2), (1, 2, 3);
INSERT INTO sites VALUES (2, 1, NULL), (3, 2, 3);
-- step
INSERT INTO sites VALUES (2, 3, 1), (2, NULL, 1), (3, 3, 1);
-- step
UPDATE sites SET y = 3 WHERE sid % 3 = 0;
-- step
DELETE FROM items WHERE k IS NULL;
-- step
INSERT INTO items VALUES (1, 2, NULL), (3, 2, 3), (3, 2, NULL);
-- step
UPDATE items SET k = 2 WHERE k = 3;
INSERT INTO items VALUES (1, 1, 2), (1, NULL, 3), (2, 1, 2);
