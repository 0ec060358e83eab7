-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int);
INSERT INTO items VALUES (1, 3), (2, 1), (2, 3), (1, 3);
-- view v1 DIFFERENTIAL
SELECT count(*) AS c FROM (SELECT DISTINCT k FROM items) q;
-- step
UPDATE items SET k = NULL WHERE id % 3 = 0;
-- step
UPDATE items SET k = 2 WHERE id % 3 = 1;
