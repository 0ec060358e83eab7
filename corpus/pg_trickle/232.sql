-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text);
INSERT INTO items VALUES (1, 1, 3, 'a'), (2, NULL, 1, 'a'), (3, 3, 2, 'c'), (4, 1, 1, NULL), (5, 1, 3, 'a');
INSERT INTO stock VALUES (1, 1, 2, NULL), (2, 2, 1, NULL), (3, NULL, 1, 'b'), (4, 3, NULL, 'c');
-- view v1 IMMEDIATE
SELECT k, count(*) AS c, sum(x) AS s FROM (SELECT k, x FROM items UNION ALL SELECT k, x FROM stock) q GROUP BY k;
-- step
UPDATE items SET k = 2 WHERE k = 3;
INSERT INTO items VALUES (6, NULL, NULL, 'b'), (7, 3, 2, 'a'), (8, NULL, NULL, 'b');
-- step
UPDATE items SET s = 'b' WHERE s = 'c';
INSERT INTO stock VALUES (5, 1, 3, 'c'), (6, 2, 1, NULL);
-- step
UPDATE stock SET x = 3 WHERE id % 3 = 1;
-- step
INSERT INTO stock VALUES (7, 1, 1, 'c'), (8, 1, 3, 'a');
INSERT INTO items VALUES (9, NULL, 1, 'c'), (10, 3, 1, 'b');
-- step
INSERT INTO items VALUES (11, NULL, 3, NULL), (12, 2, 3, 'a');
INSERT INTO stock VALUES (9, 1, 2, 'b'), (10, 1, NULL, 'b');
UPDATE items SET s = NULL WHERE x = 3;
UPDATE stock SET k = 3 WHERE s = 'b';
-- step
UPDATE items SET x = 3 WHERE s = 'c';
-- step
UPDATE items SET k = 1 WHERE k = 3;
-- step
UPDATE stock SET k = 2 WHERE id % 3 = 0;
UPDATE items SET s = 'b' WHERE k = 3;
UPDATE items SET s = 'c' WHERE s IS NULL;
INSERT INTO items VALUES (13, 2, 2, 'a'), (14, 1, 2, 'c');
-- step
DELETE FROM stock WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (15, 1, 3, 'b'), (16, 1, NULL, 'b');
UPDATE items SET x = 2 WHERE id % 3 = 2;
INSERT INTO stock VALUES (13, 1, 3, 'b'), (14, 2, 3, 'a');
UPDATE stock SET s = 'c' WHERE s IS NULL;
-- step
UPDATE items SET k = NULL WHERE id % 3 = 2;
-- step
INSERT INTO stock VALUES (15, 2, 1, 'c'), (16, 1, 1, 'c');
