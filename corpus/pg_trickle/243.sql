-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int);
CREATE TABLE sites (sid int, k int);
INSERT INTO items VALUES (3, 2), (2, 1), (2, 1), (2, 1), (1, 1);
INSERT INTO sites VALUES (2, 3), (3, NULL), (2, NULL), (1, 2);
-- view v1 DIFFERENTIAL
WITH w (g, c) AS (SELECT k, count(*) FROM items GROUP BY k) SELECT t.sid, w.g, w.c FROM sites t JOIN w ON w.g = t.k;
-- step
UPDATE items SET k = NULL WHERE k IS NULL;
-- step
UPDATE sites SET k = 3 WHERE k = 1;
