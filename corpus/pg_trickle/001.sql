-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (1, NULL, NULL, 'a'), (1, 2, 2, 'c'), (1, NULL, 2, 'c');
INSERT INTO sites VALUES (1, 3, 2), (1, 1, 1), (1, 2, 1), (2, 3, 2);
-- view v1 DIFFERENTIAL
SELECT k, s, count(*) AS c FROM items WHERE x <= (SELECT max(y) FROM sites) GROUP BY k, s;
-- step
UPDATE items SET x = 1 WHERE id % 3 = 2;
-- step
UPDATE sites SET k = 3 WHERE sid % 3 = 0;
