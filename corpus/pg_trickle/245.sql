-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int);
INSERT INTO items VALUES (1, 3, NULL), (3, 1, 3), (3, NULL, 1), (1, 1, 3), (1, 1, NULL);
INSERT INTO sites VALUES (3, NULL), (3, 2), (3, 2), (1, NULL), (1, 1);
-- view v1 DIFFERENTIAL
SELECT i.id, i.x FROM items i WHERE i.k IN (SELECT t.k FROM sites t GROUP BY t.k HAVING count(*) > 1);
-- step
UPDATE items SET k = NULL WHERE id % 3 = 2;
-- step
UPDATE items SET x = 1 WHERE id % 3 = 2;
