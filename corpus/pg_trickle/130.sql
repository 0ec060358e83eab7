-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
INSERT INTO items VALUES (1, 3, 2, 'c'), (2, 1, NULL, 'b'), (3, 1, 3, 'b'), (4, 2, 2, 'c'), (5, 2, 2, 'c'), (6, 3, 2, 'c');
-- view v1 IMMEDIATE
SELECT k, sum(x) FILTER (WHERE x > 1) AS s, count(*) FILTER (WHERE s = 'a') AS c, avg(x) FILTER (WHERE x < 3) AS a FROM items GROUP BY k;
-- step
UPDATE items SET k = 3 WHERE x = 1;
-- step
UPDATE items SET k = 2 WHERE k = 3;
-- step
INSERT INTO items VALUES (11, 2, 3, NULL), (12, 3, 2, 'c');
INSERT INTO items VALUES (13, 2, 1, 'a'), (14, 3, 1, 'a');
-- step
INSERT INTO items VALUES (18, NULL, 3, 'b'), (19, 2, NULL, 'b');
-- step
UPDATE items SET s = 'a' WHERE x = 2;
-- step
DELETE FROM items WHERE s = 'a';
