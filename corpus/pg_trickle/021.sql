-- engine: pg_trickle
-- origin: grown
-- transitions: from_null to_null |  |  |  | first_match rollback several_tables to_null | first_match several_tables
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, z int, city text);
-- view v1 DIFFERENTIAL
SELECT k, city FROM sites AS r1 INTERSECT SELECT k, s AS city FROM items WHERE NOT EXISTS(SELECT 1 FROM sites AS r3 WHERE k = items.k);
-- view v2 DIFFERENTIAL
SELECT id, k, x FROM stock AS r1 UNION ALL SELECT id, k, x FROM stock AS r2;
-- step
BEGIN;
INSERT INTO stock VALUES (2, 2, 2, 'B'), (3, 1, NULL, NULL);
SAVEPOINT p;
INSERT INTO stock VALUES (6, -1, -1, 'ab'), (4, -1, 2, 'B'), (1, -1, 0, 'B');
UPDATE stock SET k = NULL WHERE id = 6;
ROLLBACK TO p;
UPDATE stock SET s = 'a' WHERE id = 3;
COMMIT;
-- step
-- skip: v1
DELETE FROM stock;
-- refresh
INSERT INTO stock VALUES (1, 2, NULL, NULL), (4, 1, 3, 'b');
-- step
-- skip: v1
UPDATE stock SET x = x WHERE id = 4;
DELETE FROM stock WHERE k = 1;
-- step
-- skip: v1
INSERT INTO stock VALUES (4, 1, 3, 'b');
-- step
BEGIN;
UPDATE stock SET s = NULL WHERE k = 1;
INSERT INTO items VALUES (2, 1, 0, 'ab');
INSERT INTO sites VALUES (1, 1, 1, 'ab');
-- refresh
ROLLBACK;
INSERT INTO items VALUES (4, 1, 1, 'ab');
INSERT INTO sites VALUES (2, 1, 0, 'b'), (3, 1, NULL, 'ab');
-- step
-- skip: v1
INSERT INTO stock VALUES (5, -1, 2, 'ab');
INSERT INTO items VALUES (1, 0, 0, 'b');
INSERT INTO sites VALUES (1, 0, 1, 'b');
DELETE FROM stock WHERE k = 1;
