-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE stock (id int, k int, x int, ok bool);
INSERT INTO stock VALUES (3, NULL, 3, true), (3, 3, 1, NULL), (3, 2, 2, false);
-- view v1 IMMEDIATE
SELECT k, x, bool_and(ok) AS a, bool_or(ok) AS b FROM stock GROUP BY k, x;
-- step
DELETE FROM stock WHERE id % 3 = 1;
-- step
UPDATE stock SET x = 1 WHERE x IS NULL;
INSERT INTO stock VALUES (3, 1, 1, true), (3, NULL, 2, NULL), (1, 1, 1, true);
-- step
UPDATE stock SET k = 3 WHERE x = 2;
INSERT INTO stock VALUES (3, 2, NULL, true), (1, NULL, 1, NULL), (2, 2, NULL, true);
-- step
INSERT INTO stock VALUES (2, 3, NULL, NULL), (1, NULL, NULL, NULL);
