-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (2, NULL, 3), (2, 1, 3), (2, NULL, NULL);
-- view v1 DIFFERENTIAL
WITH RECURSIVE w (id, x) AS (SELECT id, x FROM items UNION ALL SELECT id, x + 1 FROM w WHERE x < 3) SELECT x, count(*) AS c FROM w GROUP BY x;
-- step
DELETE FROM items WHERE k = 3;
-- step
DELETE FROM items WHERE x = 1;
-- step
DELETE FROM items WHERE k = 3;
UPDATE items SET k = 2 WHERE k = 3;
