-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
CREATE TABLE stock (id int, k int, x int, s text);
INSERT INTO items VALUES (3, 3, 1, 'b'), (2, 2, 2, NULL), (2, 1, NULL, 'a'), (1, 3, 1, 'b');
INSERT INTO stock VALUES (2, 1, 1, 'a'), (3, NULL, 3, 'c'), (1, 2, NULL, NULL), (2, 1, 1, 'a');
-- view v1 DIFFERENTIAL
SELECT k, count(*) AS c, sum(x) AS s FROM (SELECT k, x FROM items UNION ALL SELECT k, x FROM stock) q GROUP BY k;
-- step
UPDATE stock SET x = 2 WHERE x = 3;
-- step
UPDATE items SET x = 3 WHERE s = 'a';
-- step
INSERT INTO stock VALUES (1, NULL, 3, 'c'), (2, 3, 2, 'a');
-- step
UPDATE items SET s = 'a' WHERE x IS NULL;
-- step
UPDATE items SET s = 'a' WHERE s = 'b';
INSERT INTO items VALUES (3, 3, 1, 'c'), (3, 3, 1, 'b');
DELETE FROM stock WHERE s = 'c';
DELETE FROM stock WHERE k = 3;
-- step
UPDATE items SET s = 'a' WHERE id % 3 = 1;
-- step
UPDATE stock SET s = 'b' WHERE x = 2;
UPDATE items SET k = 2 WHERE id % 3 = 0;
-- step
UPDATE items SET s = NULL WHERE k = 3;
-- step
UPDATE items SET s = 'b' WHERE s = 'a';
UPDATE items SET x = 2 WHERE x IS NULL;
DELETE FROM items WHERE k IS NULL;
UPDATE stock SET s = NULL WHERE x = 3;
-- step
DELETE FROM stock WHERE k = 1;
-- step
UPDATE stock SET k = NULL WHERE id % 3 = 1;
INSERT INTO items VALUES (1, NULL, NULL, 'c'), (1, NULL, 2, 'b');
-- step
INSERT INTO stock VALUES (3, 1, 1, NULL), (3, NULL, 2, NULL);
