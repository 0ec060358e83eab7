-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE stock (id int, k int, x int, ok bool);
INSERT INTO stock VALUES (3, NULL, 2, true), (3, NULL, 2, false), (3, 3, NULL, NULL), (2, 1, 1, NULL), (3, NULL, 2, true);
-- view v1 DIFFERENTIAL
SELECT k, x, bool_and(ok) AS a, bool_or(ok) AS b FROM stock GROUP BY k, x;
-- step
UPDATE stock SET x = 3 WHERE k = 1;
UPDATE stock SET k = 3 WHERE id % 3 = 0;
DELETE FROM stock WHERE k = 1;
INSERT INTO stock VALUES (1, 2, 3, false), (2, 2, 1, false);
-- step
INSERT INTO stock VALUES (2, 3, 1, true), (2, NULL, 3, false);
-- step
UPDATE stock SET x = 2 WHERE x IS NULL;
-- step
DELETE FROM stock WHERE x = 3;
-- step
INSERT INTO stock VALUES (2, NULL, 2, false), (3, NULL, NULL, false);
-- step
DELETE FROM stock WHERE ok IS NULL;
INSERT INTO stock VALUES (1, 3, 1, true), (2, 2, 3, NULL);
UPDATE stock SET x = 1 WHERE id % 3 = 2;
DELETE FROM stock WHERE id % 3 = 1;
