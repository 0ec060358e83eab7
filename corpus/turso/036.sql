-- engine: turso
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int);
CREATE TABLE stock (id int PRIMARY KEY, k int);
INSERT INTO items VALUES (1, 1), (2, 1), (3, NULL), (4, 3), (5, 1);
INSERT INTO stock VALUES (1, 2), (2, 1), (3, NULL), (4, 1), (5, 1);
-- view v1
SELECT k, count(*) AS c FROM items GROUP BY k UNION ALL SELECT k, count(*) AS c FROM stock GROUP BY k;
-- step
INSERT INTO items VALUES (6, NULL), (7, NULL);
UPDATE stock SET k = 1 WHERE id % 3 = 2;
-- step
INSERT INTO stock VALUES (6, NULL), (7, 3), (8, NULL);
-- step
INSERT INTO items VALUES (8, 3), (9, 2);
-- step
INSERT INTO stock VALUES (9, 2), (10, 3);
-- step
INSERT INTO items VALUES (10, NULL), (11, 2);
INSERT INTO items VALUES (12, NULL), (13, NULL), (14, NULL);
-- step
UPDATE items SET k = 1 WHERE k = 3;
