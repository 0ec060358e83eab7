-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE sites (sid int PRIMARY KEY, k int);
INSERT INTO items VALUES (1, 2, 2), (2, 2, 3), (3, 3, 2), (4, NULL, NULL), (5, NULL, 2), (6, 2, 2);
INSERT INTO sites VALUES (1, 2), (2, NULL), (3, 2), (4, 2);
-- view v1 DIFFERENTIAL
SELECT i.id, i.x FROM items i WHERE i.k IN (SELECT t.k FROM sites t GROUP BY t.k HAVING count(*) > 1);
-- step
DELETE FROM sites WHERE k = 3;
-- step
UPDATE sites SET k = 3 WHERE k = 3;
