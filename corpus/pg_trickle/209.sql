-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  |  |  |  |  |  | several_tables |  |  | last_match several_tables |  |  |  | first_match several_tables | first_match last_match several_tables | first_match several_tables | last_match several_tables | first_match | several_tables | several_tables | first_match rollback several_tables
-- setup
SET pg_trickle.merge_strategy = 'merge';
SET pg_trickle.auto_index = 'off';
SET pg_trickle.connection_pooler_mode = 'transaction';
SET pg_trickle.cleanup_use_truncate = 'off';
CREATE TABLE items (id int, k int, x int, items_extra uuid);
CREATE TABLE stock (id int, k int, x int, stock_extra bytea);
CREATE TABLE notes (nid int PRIMARY KEY, u int);
INSERT INTO items VALUES (3, 2, 2, '00000000-0000-0000-0000-000000000001'), (4, 2, 2, '00000000-0000-0000-0000-000000000002'), (5, 2, 2, '00000000-0000-0000-0000-000000000001'), (7, 2, 2, '00000000-0000-0000-0000-000000000001'), (6, 2, 2, '00000000-0000-0000-0000-000000000001'), (5, 2, 2, '00000000-0000-0000-0000-000000000001');
INSERT INTO stock VALUES (4, 2, 1, ''), (2, 2, 0, ''), (5, 2, 2, '');
INSERT INTO notes VALUES (3, 2), (4, 2);
-- view v1 DIFFERENTIAL
SELECT r1.k, r1.x, count((r1.k > 1)) OVER () AS c1 FROM stock AS r1 JOIN items AS r2 ON r1.k = r2.k GROUP BY r1.k, r1.x;
-- step
UPDATE stock SET id = 6 WHERE id = 2;
INSERT INTO notes VALUES (5, 2);
-- step
-- skip: v1
UPDATE items SET k = 3 WHERE id = 4;
UPDATE notes SET u = u WHERE nid BETWEEN 3 AND 4;
-- step
BEGIN;
INSERT INTO notes VALUES (2, 2);
SAVEPOINT p;
-- fails
INSERT INTO notes VALUES (1, 2), (6, 2), (NULL, 2);
ROLLBACK TO p;
COMMIT;
-- step
-- skip: v1
DELETE FROM items WHERE id = 5;
-- step
-- skip: v1
INSERT INTO items VALUES (5, 2, 2, '00000000-0000-0000-0000-000000000001'), (5, 2, 2, '00000000-0000-0000-0000-000000000001');
-- step
DELETE FROM items WHERE id = 5;
-- step
INSERT INTO stock VALUES (7, 2, -1, 'ab'), (2, 2, 3, ''), (7, 2, 0, '');
-- refresh
DELETE FROM stock WHERE id = 4;
-- step
-- skip: v1
DELETE FROM notes WHERE nid = 5;
-- step
-- skip: v1
INSERT INTO notes VALUES (5, 2);
-- step
-- skip: v1
INSERT INTO items VALUES (8, 2, 2, '00000000-0000-0000-0000-000000000001');
INSERT INTO stock VALUES (2, 2, 2, 'ab');
-- step
-- skip: v1
UPDATE items SET k = 3, x = 0 WHERE id BETWEEN 3 AND 6;
-- step
-- skip: v1
UPDATE stock SET k = -1 WHERE id = 5;
-- step
INSERT INTO notes VALUES (1, 2), (8, 2), (6, 2), (7, 2);
DELETE FROM items WHERE id BETWEEN 4 AND 7;
DELETE FROM items WHERE id = 8;
-- step
-- skip: v1
INSERT INTO stock VALUES (5, -1, 2, '');
-- step
-- skip: v1
DELETE FROM items WHERE x = 0;
-- step
INSERT INTO items VALUES (3, 3, 0, '00000000-0000-0000-0000-000000000001');
-- step
BEGIN;
INSERT INTO stock VALUES (1, 1, 1, '');
INSERT INTO items VALUES (4, 1, 2, '00000000-0000-0000-0000-000000000002');
-- step
UPDATE items SET x = 2 WHERE id = 4;
COMMIT;
UPDATE items SET x = 2, k = 2 WHERE id BETWEEN 3 AND 4;
DELETE FROM items WHERE x = 2;
UPDATE notes SET u = 1 WHERE nid = 5;
DELETE FROM notes WHERE nid = 5;
-- step
INSERT INTO notes VALUES (10, 2);
INSERT INTO items VALUES (4, -1, 2, '00000000-0000-0000-0000-000000000001');
-- step
BEGIN;
UPDATE stock SET k = -1 WHERE id = 7;
DELETE FROM stock WHERE id = 7;
DELETE FROM items WHERE x = 2;
COMMIT;
-- step
INSERT INTO items VALUES (2, 2, 2, '00000000-0000-0000-0000-000000000001');
-- step
-- skip: v1
BEGIN;
INSERT INTO notes VALUES (5, 2);
-- step
INSERT INTO items VALUES (1, 2, 0, '00000000-0000-0000-0000-000000000001');
INSERT INTO stock VALUES (1, 2, 0, '');
ROLLBACK;
-- step
UPDATE notes SET u = 2 WHERE u = 2;
BEGIN;
DELETE FROM stock WHERE id = 6;
INSERT INTO items VALUES (5, 3, 2, '00000000-0000-0000-0000-000000000001');
INSERT INTO stock VALUES (7, 3, 1, 'ab');
-- refresh
ROLLBACK;
