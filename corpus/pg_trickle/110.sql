-- engine: pg_trickle
-- origin: grown
-- settings: default
-- transitions: first_match | last_match to_null | first_match truncate | rollback | first_match |  | first_match from_null | last_match to_null | first_match |  | first_match last_match | first_match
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
-- step
UPDATE stock SET x = x + 2 WHERE id = 4;
INSERT INTO stock VALUES (1, NULL, -1, 1.0), (3, 2, 1, -1.5);
UPDATE stock SET k = 3 WHERE k IS NULL;
-- step
UPDATE stock SET f = NULL WHERE id = 1;
DELETE FROM stock WHERE id = 1;
-- step
INSERT INTO stock VALUES (6, 2, 3, 0.0);
-- step
UPDATE stock SET k = 2 WHERE id = 7;
-- step
UPDATE stock SET k = 1 WHERE id = 4;
DELETE FROM stock WHERE id = 6;
UPDATE stock SET x = 3 WHERE id = 2;
UPDATE stock SET x = 1 WHERE id = 2;
UPDATE stock SET x = 2 WHERE id = 2;
UPDATE stock SET x = 2 WHERE id = 2;
UPDATE stock SET x = 3 WHERE id = 2;
UPDATE stock SET x = 1 WHERE id = 2;
UPDATE stock SET x = 1 WHERE id = 2;
UPDATE stock SET x = 0 WHERE id = 2;
UPDATE stock SET x = 2 WHERE id = 2;
-- step
INSERT INTO stock VALUES (6, NULL, 1, 2.0);
