-- engine: pg_ivm
-- origin: grown
-- transitions: key_changed last_match rollback several_tables to_null | key_changed last_match rollback several_tables to_null | last_match truncate |  | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | last_match |  | first_match from_null rollback several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY DEFERRABLE INITIALLY DEFERRED, k int, x int, s text, d date);
CREATE TABLE stock (id int PRIMARY KEY DEFERRABLE INITIALLY DEFERRED, k int, x int, s text, f float8);
CREATE TABLE sites (sid int PRIMARY KEY DEFERRABLE INITIALLY DEFERRED, k int, z int, big bigint);
INSERT INTO items VALUES (2, 0, -1, 'b', '1995-03-01'), (3, 1, -1, NULL, NULL), (6, 1, -1, 'ab', NULL), (1, 0, -1, 'b', '1995-03-01');
INSERT INTO stock VALUES (1, -1, 3, 'B', 1.0), (2, -1, 0, 'a', 0.5), (3, 2, 3, NULL, 1.0);
INSERT INTO sites VALUES (4, NULL, 3, -1);
-- view v1
SELECT id, k, x FROM stock WHERE x > 2;
-- view v2
SELECT id, r1.k, x, d, z FROM (SELECT id, k, x, d FROM items AS r3 WHERE d IS NOT NULL) AS r1, sites AS r4 WHERE EXISTS(SELECT 1 FROM stock AS r2 WHERE id = r1.id) AND x = big;
-- view v3
SELECT x FROM items AS r1 WHERE EXISTS(SELECT 1 FROM items AS r2 WHERE x = r1.x);
-- view v4
SELECT id, items.s || 'ab' AS s, d FROM items;
-- step
-- skip: v1, v4
BEGIN;
UPDATE items SET x = NULL WHERE s = 'b';
-- step
DELETE FROM stock WHERE id = 2;
-- refresh
ROLLBACK;
UPDATE items SET id = 7 WHERE id = 6;
-- step
-- skip: v1
UPDATE items SET x = x WHERE id = 1;
TRUNCATE items;
-- step
-- skip: v2, v3, v4
UPDATE stock SET k = k + 2 WHERE id BETWEEN 1 AND 2;
-- step
-- skip: v1, v2
DELETE FROM stock WHERE id = 2;
INSERT INTO items VALUES (5, 1, 2, 'ab', '1995-03-01');
-- step
-- skip: v1, v2, v3
INSERT INTO stock VALUES (5, 2, 2, 'b', -1.5);
-- step
-- skip: v1, v3, v4
INSERT INTO sites VALUES (1, 2, 1, 2);
-- step
-- skip: v2, v3, v4
BEGIN;
INSERT INTO stock VALUES (3, 2, -1, NULL, 1.0);
DELETE FROM stock WHERE id = 3 AND x = 3;
-- step
-- skip: v3, v4
COMMIT;
DELETE FROM stock WHERE id = 5;
-- step
-- skip: v1, v2
DELETE FROM items WHERE id = 5;
-- step
-- skip: v2, v3, v4
UPDATE stock SET x = 2 WHERE id = 1;
-- step
-- skip: v1, v2
BEGIN;
UPDATE sites SET k = 2 WHERE sid = 4;
INSERT INTO items VALUES (2, 2, 2, 'B', NULL);
