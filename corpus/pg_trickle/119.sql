-- engine: pg_trickle
-- origin: grown
-- settings: default
-- transitions: first_match | last_match to_null | first_match truncate | rollback | first_match |
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, f float8);
-- view v1 AUTO
(SELECT id, k, r1.x * (-1) AS x FROM stock AS r1 UNION ALL SELECT id, k, x FROM stock AS r2 WHERE f > CAST(1.0 AS float8)) UNION SELECT id, r3.x AS k, id AS x FROM stock AS r3 WHERE (-((r3.k % 2))) <= 2;
-- step
BEGIN;
INSERT INTO stock VALUES (4, 2, 1, NULL), (2, NULL, 1, 2.0);
INSERT INTO stock VALUES (5, -1, 3, 2.0), (6, 1, 1, -1.5);
DELETE FROM stock WHERE f IS NULL;
COMMIT;
-- step
BEGIN;
DELETE FROM stock WHERE f = 2.0;
UPDATE stock SET x = NULL WHERE id = 6;
DELETE FROM stock WHERE id = 6;
COMMIT;
-- step
INSERT INTO stock VALUES (4, 2, 3, 1.0);
INSERT INTO stock VALUES (3, 1, 2, 2.0), (1, 3, 0, 0.5);
TRUNCATE stock;
INSERT INTO stock VALUES (4, -1, 2, NULL), (2, 1, 2, 0.5);
-- step
BEGIN;
DELETE FROM stock WHERE k = 1;
ROLLBACK;
UPDATE stock SET f = f WHERE id = 4;
-- step
INSERT INTO stock VALUES (6, 1, 2, 0.5);
-- step
DELETE FROM stock WHERE id = 6;
