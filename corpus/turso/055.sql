-- engine: turso
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE stock (id int, k int, x int);
INSERT INTO items VALUES (1, 2, 1), (2, NULL, 2), (1, 2, 2), (2, 2, 1);
INSERT INTO stock VALUES (2, 3, 2), (2, NULL, 1), (1, 3, NULL), (3, 3, 2);
-- view v1
SELECT k, x FROM items UNION SELECT k, x FROM stock;
-- step
DELETE FROM items WHERE id % 3 = 2;
-- step
UPDATE items SET x = 3 WHERE id % 3 = 0;
UPDATE stock SET x = 3 WHERE x = 1;
DELETE FROM items WHERE k = 1;
DELETE FROM items WHERE x = 2;
-- step
INSERT INTO stock VALUES (3, 1, NULL), (2, NULL, 3);
INSERT INTO items VALUES (1, 2, 2), (2, NULL, NULL), (1, 2, 2);
-- step
INSERT INTO stock VALUES (2, 1, NULL), (1, 2, NULL);
-- step
DELETE FROM items WHERE k = 1;
-- step
INSERT INTO stock VALUES (3, NULL, 3), (1, NULL, 2);
-- step
INSERT INTO stock VALUES (2, 2, 1), (1, 3, NULL);
INSERT INTO items VALUES (2, 2, 2), (2, 3, 2);
-- step
INSERT INTO stock VALUES (3, NULL, 1), (2, 1, 2), (1, NULL, 1);
-- step
INSERT INTO items VALUES (1, 3, 2), (1, NULL, NULL), (1, 3, 2);
INSERT INTO items VALUES (1, NULL, NULL), (3, 2, NULL);
INSERT INTO stock VALUES (2, NULL, 2), (1, 2, 1);
INSERT INTO stock VALUES (2, NULL, 3), (2, 1, 2);
-- step
UPDATE stock SET k = NULL WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (1, 2, NULL), (1, 3, 2), (3, 2, NULL);
UPDATE items SET k = 1 WHERE id % 3 = 1;
-- step
DELETE FROM items WHERE id % 3 = 0;
UPDATE items SET x = 3 WHERE id % 3 = 0;
