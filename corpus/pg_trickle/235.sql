-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int);
CREATE TABLE stock (id int, k int);
INSERT INTO items VALUES (2, 2), (2, 2), (3, 2), (1, NULL);
INSERT INTO stock VALUES (1, 3), (3, 3), (1, 1), (3, 3), (3, 3);
-- view v1 DIFFERENTIAL
SELECT k, count(*) AS c FROM items GROUP BY k UNION ALL SELECT k, count(*) AS c FROM stock GROUP BY k;
-- step
UPDATE items SET k = 2 WHERE k = 3;
-- step
UPDATE stock SET k = 3 WHERE k = 3;
-- step
INSERT INTO items VALUES (2, 3), (2, 1);
