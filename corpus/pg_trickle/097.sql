-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE stock (id int, k int, x int, ok bool);
INSERT INTO stock VALUES (2, 2, 1, true), (1, 3, NULL, true), (3, 2, 3, true), (3, 3, 3, false);
-- view v1 DIFFERENTIAL
SELECT k, x, bool_and(ok) AS a, bool_or(ok) AS b FROM stock GROUP BY k, x;
-- step
INSERT INTO stock VALUES (2, 1, NULL, true), (2, NULL, 1, false);
-- step
INSERT INTO stock VALUES (3, NULL, NULL, NULL), (2, 2, 3, NULL);
UPDATE stock SET x = NULL WHERE id % 3 = 1;
-- step
UPDATE stock SET k = NULL WHERE k = 1;
-- step
UPDATE stock SET ok = false WHERE k = 1;
DELETE FROM stock WHERE k = 2;
-- step
DELETE FROM stock WHERE ok IS NULL;
INSERT INTO stock VALUES (2, NULL, 2, false), (2, NULL, NULL, NULL);
-- step
DELETE FROM stock WHERE x = 2;
INSERT INTO stock VALUES (2, 1, 2, false), (3, 3, 1, true);
