-- engine: turso
-- origin: grown
-- transitions: |  | first_match last_match | first_match last_match |  | first_match to_null | first_match to_null | from_null rollback several_tables | from_null rollback several_tables | to_null |  |  |  | to_null | to_null | key_changed | to_null | to_null | to_null | to_null | from_null to_null | first_match | from_null key_changed several_tables | from_null key_changed several_tables
-- setup
CREATE TABLE stock (id integer PRIMARY KEY, k int);
CREATE TABLE sites (sid integer PRIMARY KEY, k int, y int, z int, city text, rent numeric(9, 2), big bigint CHECK (big <> -7));
INSERT INTO stock VALUES (1, 2), (3, 3), (6, 2);
INSERT INTO sites VALUES (4, 3, 1, 3, 'a', 2.25, 3), (1, 3, 2, 3, 'B', 1.00, 3), (3, 3, -1, 3, 'ab', NULL, 3), (5, 1, 0, 3, 'b', 10.00, 1), (8, 3, 3, 2, 'b', 2.25, 3);
-- view v1
SELECT CAST(stock.id AS bigint) AS id, k FROM stock;
-- step
BEGIN;
INSERT INTO stock VALUES (4, 1);
-- step
SAVEPOINT p;
-- fails
INSERT INTO sites VALUES (2, 2, 2, 1, 'b', NULL, 1), (7, 2, 1, 2, 'a', NULL, 3), (9, 2, 0, 1, 'b', NULL, -7);
ROLLBACK TO p;
COMMIT;
-- step
-- skip: v1
DELETE FROM sites WHERE k = 3;
-- step
-- skip: v1
INSERT INTO sites VALUES (4, 3, 1, 3, 'a', 2.25, 3), (1, 3, 2, 3, 'B', 1.00, 3), (3, 3, -1, 3, 'ab', NULL, 3), (8, 3, 3, 2, 'b', 2.25, 3);
-- step
DELETE FROM stock WHERE k = 2;
-- step
-- skip: v1
INSERT INTO sites VALUES (6, 3, NULL, 3, NULL, NULL, 2);
-- step
UPDATE sites SET big = NULL WHERE sid = 8;
UPDATE sites SET rent = 10.00 WHERE sid = 8;
-- step
BEGIN;
UPDATE sites SET big = 2 WHERE big = 1;
INSERT INTO stock VALUES (6, 0);
-- step
-- refresh
ROLLBACK;
INSERT INTO sites VALUES (8, 3, 3, 2, 'b', 10.00, 3), (2, 2, -1, -1, 'b', -1.50, 2) ON CONFLICT (sid) DO UPDATE SET big = excluded.big;
-- step
-- skip: v1
UPDATE sites SET y = NULL WHERE rent IS NULL;
-- step
-- skip: v1
BEGIN;
INSERT INTO sites VALUES (0, 1, 0, 3, 'b', 10.00, 1);
-- step
-- skip: v1
UPDATE sites SET z = z + -1 WHERE sid = 0;
-- step
-- skip: v1
UPDATE sites SET y = -1 WHERE sid = 8;
COMMIT;
-- step
INSERT INTO stock VALUES (5, 3);
-- step
UPDATE stock SET k = NULL WHERE k = 3;
-- step
-- skip: v1
UPDATE sites SET sid = 10 WHERE sid = 0;
-- step
-- skip: v1
BEGIN;
UPDATE sites SET rent = 0.00 WHERE rent = 10.00;
-- step
-- skip: v1
SAVEPOINT p;
DELETE FROM sites WHERE sid = 2;
-- step
-- skip: v1
UPDATE sites SET k = NULL WHERE z = 3;
-- step
-- skip: v1
RELEASE p;
INSERT INTO sites VALUES (10, 1, 0, 2, 'B', 0.00, 1), (2, 3, 1, 3, 'B', -1.50, 3) ON CONFLICT (sid) DO UPDATE SET city = excluded.city;
-- step
COMMIT;
UPDATE stock SET k = 1 WHERE id = 5;
-- step
-- skip: v1
INSERT INTO sites VALUES (7, 1, 1, 1, 'b', 0.00, 3);
-- step
BEGIN;
UPDATE sites SET sid = 12 WHERE sid = 10;
-- step
UPDATE stock SET k = 1 WHERE k IS NULL;
