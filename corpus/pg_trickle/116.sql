-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
INSERT INTO items VALUES (3, 1, 1, 'c'), (1, 2, NULL, 'a'), (3, 2, 1, 'b'), (3, NULL, 3, 'b'), (2, 1, 3, 'b'), (2, 1, 1, 'c');
-- view v1 DIFFERENTIAL
SELECT k, sum(x) AS s, rank() OVER (ORDER BY sum(x)) AS r FROM items GROUP BY k;
-- step
INSERT INTO items VALUES (1, 3, 1, 'a'), (3, 2, 1, 'c');
INSERT INTO items VALUES (1, 3, 1, 'a'), (2, 3, NULL, 'b');
-- step
INSERT INTO items VALUES (3, 2, NULL, NULL), (2, 1, NULL, 'c');
INSERT INTO items VALUES (2, 3, 2, NULL), (1, 3, 1, NULL);
DELETE FROM items WHERE x = 3;
UPDATE items SET x = 3 WHERE s = 'c';
-- step
UPDATE items SET x = 2 WHERE k = 2;
UPDATE items SET x = NULL WHERE k = 2;
UPDATE items SET k = 3 WHERE id % 3 = 0;
INSERT INTO items VALUES (2, 3, 3, 'b'), (3, 2, 3, NULL);
-- step
INSERT INTO items VALUES (2, NULL, 3, 'b'), (1, 3, NULL, NULL);
-- step
UPDATE items SET x = 2 WHERE x = 2;
-- step
UPDATE items SET s = 'a' WHERE x = 2;
