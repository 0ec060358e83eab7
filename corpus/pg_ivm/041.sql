-- engine: pg_ivm
-- origin: grown
-- transitions: extreme_removed several_tables | extreme_removed several_tables | extreme_removed several_tables |  | rollback several_tables | rollback several_tables | several_tables to_null | several_tables to_null | several_tables to_null | key_changed | key_changed |  | several_tables | several_tables | several_tables |  |  | several_tables | several_tables to_null | several_tables to_null | several_tables | several_tables | several_tables |  | several_tables | several_tables | several_tables |  |  |  | several_tables | several_tables | several_tables |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE stock (id int, k int, x int NOT NULL CHECK (x <> -7), s text, f float8);
CREATE TABLE sites (k int, y int, big bigint);
INSERT INTO items VALUES (3, 1, 0, 'a'), (2, 3, 1, 'b'), (4, 1, 1, 'b'), (7, 0, 0, NULL), (5, 0, 1, 'B'), (8, -1, 1, NULL);
INSERT INTO stock VALUES (2, 1, 2, 'ab', -1.5), (2, 1, 1, 'ab', 2.25);
INSERT INTO sites VALUES (2, -1, 0), (-1, 1, 0), (0, 1, 2);
-- view v1
SELECT DISTINCT id, k FROM items;
-- view v2
SELECT DISTINCT x, f FROM stock;
-- view v6
SELECT DISTINCT r1.id, r1.x FROM items AS r1 JOIN sites AS r2 ON r1.id <> r2.y;
-- view v7
SELECT id, k FROM (SELECT id, k FROM items) AS r2 WHERE k > 0;
-- view v8
SELECT max(big) AS c1 FROM sites;
-- step
-- skip: v1, v2, v6, v7
BEGIN;
DELETE FROM sites WHERE y = 1;
-- step
-- skip: v2, v8
INSERT INTO items VALUES (9, 1, 1, 'B');
-- step
ROLLBACK;
-- step
-- skip: v7, v8
INSERT INTO items VALUES (9, 0, NULL, 'a');
-- step
-- skip: v1, v2, v7, v8
BEGIN;
UPDATE items SET s = 'a' WHERE s = 'b';
-- step
ROLLBACK;
INSERT INTO sites VALUES (1, -1, 2);
-- step
-- skip: v2, v8
DELETE FROM items WHERE x = 1;
-- step
-- skip: v1, v2, v6, v7
UPDATE stock SET id = NULL WHERE id = 2;
-- step
-- skip: v2, v6, v8
UPDATE items SET k = NULL WHERE x = 0;
-- step
-- skip: v2, v7, v8
UPDATE items SET id = 2 WHERE id = 9;
-- step
-- skip: v2, v7, v8
UPDATE items SET id = 1 WHERE id = 2;
-- step
-- skip: v2, v7, v8
DELETE FROM sites WHERE k = -1;
UPDATE stock SET id = id + 2;
INSERT INTO items VALUES (5, 0, 0, 'b');
-- step
-- skip: v2, v8
BEGIN;
INSERT INTO items VALUES (6, 2, 1, 'B');
-- step
-- skip: v2, v8
INSERT INTO sites VALUES (3, 2, 2);
INSERT INTO items VALUES (4, 3, 1, 'a ');
-- step
ROLLBACK;
-- step
-- skip: v2, v6, v8
UPDATE items SET k = 2 WHERE id = 1;
-- step
-- skip: v1, v6, v7, v8
DELETE FROM stock WHERE id IS NULL;
-- step
-- skip: v2, v8
INSERT INTO items VALUES (2, 1, 2, 'ab');
-- step
-- skip: v2, v8
INSERT INTO sites VALUES (-1, -1, 2);
UPDATE sites SET k = NULL WHERE y = -1;
DELETE FROM items WHERE x IS NULL;
-- step
-- skip: v2, v8
DELETE FROM items WHERE id = 2;
-- step
-- skip: v1, v2, v6
UPDATE sites SET big = big + -1 WHERE k = 0 AND y = 1 AND big = 2;
-- step
-- skip: v2, v8
INSERT INTO items VALUES (1, 3, NULL, 'ab'), (6, 1, NULL, 'B');
-- step
-- skip: v2, v8
INSERT INTO items VALUES (8, 1, 2, 'a"b'), (4, -1, 1, 'b'), (-1, 0, 2, NULL);
-- step
-- skip: v7, v8
DELETE FROM items WHERE id = 5;
-- step
-- skip: v2, v7, v8
INSERT INTO items VALUES (0, 0, -1, 'a');
-- step
-- skip: v1, v6, v7
INSERT INTO stock VALUES (3, 1, 0, 'b', 0.5);
-- step
-- skip: v2
UPDATE items SET x = 1, k = 2 WHERE id = 0;
-- step
-- skip: v2, v8
BEGIN;
INSERT INTO items VALUES (5, 2, NULL, '%');
-- step
-- skip: v2, v7, v8
DELETE FROM items WHERE id = 3;
-- step
-- skip: v1, v2, v6, v7
COMMIT;
-- step
-- skip: v1, v2, v7, v8
DELETE FROM sites WHERE k = 0 AND y = 1 AND big = 1;
-- step
-- skip: v1, v2, v7, v8
INSERT INTO sites VALUES (-1, 3, 0);
-- step
-- skip: v2, v8
INSERT INTO items VALUES (2, 1, 1, 'B');
-- step
-- skip: v1, v6, v7, v8
DELETE FROM sites WHERE k IS NULL AND y = -1 AND big = 0;
