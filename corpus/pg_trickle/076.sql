-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
INSERT INTO items VALUES (1, 2, NULL, 'a'), (2, 1, 1, 'a'), (3, NULL, 3, 'c'), (4, NULL, 2, NULL);
-- view v1 DIFFERENTIAL
SELECT k, sum(x) FILTER (WHERE x > 1) AS s, count(*) FILTER (WHERE s = 'a') AS c, avg(x) FILTER (WHERE x < 3) AS a FROM items GROUP BY k;
-- step
INSERT INTO items VALUES (5, 3, NULL, 'c'), (6, 3, 3, NULL);
-- step
UPDATE items SET x = 3 WHERE k = 2;
-- step
DELETE FROM items WHERE k = 2;
