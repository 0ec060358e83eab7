-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text);
INSERT INTO items VALUES (1, NULL, 2, 'c'), (2, NULL, 3, 'c'), (3, 2, 3, NULL), (4, NULL, 1, 'b');
INSERT INTO stock VALUES (1, NULL, 1, 'c'), (2, 1, 3, 'b'), (3, NULL, NULL, 'c'), (4, 1, NULL, 'a'), (5, 3, 2, 'c');
-- view v1 DIFFERENTIAL
SELECT k, count(*) AS c, sum(x) AS s FROM (SELECT k, x FROM items UNION ALL SELECT k, x FROM stock) q GROUP BY k;
-- step
INSERT INTO stock VALUES (6, 2, 1, NULL), (7, NULL, NULL, 'c');
-- step
INSERT INTO items VALUES (5, 2, 2, 'a'), (6, 1, NULL, NULL), (7, 2, 2, 'a');
-- step
INSERT INTO stock VALUES (8, 3, 3, 'c'), (9, NULL, 2, NULL);
-- step
DELETE FROM stock WHERE id % 3 = 2;
INSERT INTO stock VALUES (10, 2, 3, 'c'), (11, 3, 1, 'c');
INSERT INTO items VALUES (8, NULL, 3, 'a'), (9, NULL, 1, 'b');
INSERT INTO stock VALUES (12, 2, 3, 'b'), (13, 1, 1, 'b'), (14, 2, 3, 'b');
-- step
UPDATE items SET x = 3 WHERE x = 1;
INSERT INTO stock VALUES (15, 3, 1, NULL), (16, 1, 1, NULL);
INSERT INTO items VALUES (10, 1, NULL, 'a'), (11, 2, 2, 'b');
UPDATE stock SET k = NULL WHERE k = 3;
-- step
INSERT INTO stock VALUES (17, 2, 1, 'b'), (18, 2, 2, 'a'), (19, 2, 1, 'b');
INSERT INTO stock VALUES (20, 2, 1, 'b'), (21, 3, 1, 'a');
UPDATE items SET s = 'c' WHERE k = 2;
INSERT INTO stock VALUES (22, 3, 2, NULL), (23, 1, 1, NULL);
