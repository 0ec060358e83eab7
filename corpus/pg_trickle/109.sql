-- engine: pg_trickle
-- origin: grown
-- options: append_only
-- transitions: | first_match | to_null |  | first_match rollback | first_match truncate
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE stock (id int PRIMARY KEY, x int UNIQUE, f float8);
INSERT INTO stock VALUES (3, 4, 2.25), (5, 5, 2.25), (4, 3, 2.25);
-- view v1 DIFFERENTIAL
SELECT r1.x, r1.f FROM stock AS r1 INTERSECT SELECT r2.x, r2.f FROM stock AS r2;
-- step
DELETE FROM stock WHERE id BETWEEN 3 AND 5;
-- step
INSERT INTO stock VALUES (3, 2, 2.25);
-- step
UPDATE stock SET f = NULL WHERE id = 3;
-- step
DELETE FROM stock WHERE id = 3;
-- step
BEGIN;
INSERT INTO stock VALUES (4, 0, 0.5);
ROLLBACK;
-- step
TRUNCATE stock;
BEGIN;
INSERT INTO stock VALUES (3, 4, 2.25);
