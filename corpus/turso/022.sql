-- engine: turso
-- transitions: |
-- setup
CREATE TABLE items (id int, k int);
CREATE TABLE stock (id int, k int);
INSERT INTO items VALUES (2, 1), (1, 2), (1, 2), (2, 1);
INSERT INTO stock VALUES (3, 1), (2, 3), (1, 2);
-- view v1
SELECT k, count(*) AS c FROM items GROUP BY k UNION ALL SELECT k, count(*) AS c FROM stock GROUP BY k;
-- step
DELETE FROM items WHERE id % 3 = 1;
-- step
UPDATE items SET k = NULL WHERE id % 3 = 2;
-- step
UPDATE stock SET k = 1 WHERE k IS NULL;
-- step
INSERT INTO items VALUES (3, 3), (1, NULL);
UPDATE stock SET k = NULL WHERE k = 1;
-- step
INSERT INTO stock VALUES (3, NULL), (3, 1);
UPDATE stock SET k = 2 WHERE k = 2;
DELETE FROM items WHERE k = 3;
UPDATE items SET k = NULL WHERE k = 2;
-- step
DELETE FROM items WHERE id % 3 = 2;
-- step
UPDATE items SET k = NULL WHERE id % 3 = 2;
-- step
DELETE FROM items WHERE k = 3;
-- step
INSERT INTO items VALUES (2, 3), (1, 3);
DELETE FROM items WHERE id % 3 = 0;
