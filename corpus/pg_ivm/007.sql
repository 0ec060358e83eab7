-- engine: pg_ivm
-- origin: grown
-- transitions: extreme_removed first_match last_match | extreme_removed first_match last_match | to_null | first_match last_match rollback several_tables | first_match last_match rollback several_tables | first_match last_match rollback several_tables | first_match last_match rollback several_tables | first_match last_match rollback several_tables | first_match | extreme_removed last_match | extreme_removed last_match | extreme_removed last_match | extreme_removed first_match last_match rollback | first_match rollback | first_match rollback | extreme_removed first_match truncate | extreme_removed first_match truncate | extreme_removed first_match truncate |  | first_match | first_match | last_match | last_match | several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, k int UNIQUE);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, w int UNIQUE);
INSERT INTO items VALUES (2, -1, 3, NULL, 1.00, '1996-02-29'), (5, 1, NULL, 'a', 0.00, '1996-02-29'), (6, 2, 2, 'b', -1.50, '1996-02-29'), (4, NULL, NULL, 'a', 2.25, '1995-01-31'), (1, 2, 1, 'ab', 2.25, '1995-01-31'), (7, 4, NULL, 'b', 0.50, '1996-02-29');
INSERT INTO sites VALUES (2, 2);
INSERT INTO notes VALUES (3, 3, 1);
-- view v1
SELECT r1.id, r3.id AS r3_id, r1.n FROM items AS r1 CROSS JOIN (SELECT r2.id, r2.k, r2.x FROM stock AS r2) AS r3;
-- view v2
SELECT DISTINCT sid, k FROM sites;
-- view v3
SELECT id, k, n, c1, x FROM (SELECT id, k, n, greatest(d, DATE '1995-01-31') AS c1, x FROM items) AS r2;
-- view v5
SELECT min(r1.n) AS c1, sum(r1.k) AS c2 FROM (SELECT r2.k, r2.n FROM items AS r2) AS r1;
-- view v6
SELECT stock.s, notes.sid FROM stock JOIN notes ON stock.id < notes.sid;
-- step
-- skip: v1, v2, v6
DELETE FROM items WHERE d = '1996-02-29';
-- step
-- skip: v1, v2, v6
INSERT INTO items VALUES (2, -1, 3, NULL, 1.00, '1996-02-29'), (5, 1, NULL, 'a', 0.00, '1996-02-29'), (6, 2, 2, 'b', -1.50, '1996-02-29'), (7, 4, NULL, 'b', 0.50, '1996-02-29');
-- step
-- skip: v1, v2, v6
UPDATE items SET k = NULL WHERE id = 2;
-- step
-- skip: v1, v2, v5, v6
BEGIN;
DELETE FROM items WHERE id = 2;
-- step
-- skip: v1, v2, v5, v6
INSERT INTO items VALUES (2, NULL, 3, 'B', 1.00, '1996-02-29');
-- step
-- skip: v1, v2, v5, v6
DELETE FROM items WHERE id = 2;
-- step
-- skip: v2, v3, v5
INSERT INTO stock VALUES (1, 1, 3, 'a', FALSE);
-- step
-- refresh
ROLLBACK;
-- step
-- skip: v1, v2, v6
INSERT INTO items VALUES (8, 5, 0, 'B', 1.00, '1995-03-01'), (9, 5, 2, 'B', 10.00, '1995-01-31'), (0, 5, -1, 'ab', 10.00, '1996-02-29');
-- step
-- skip: v1, v2
BEGIN;
DELETE FROM items WHERE k = 1;
-- step
-- skip: v1, v2, v6
DELETE FROM items WHERE id = 6;
-- step
-- skip: v1, v6
DELETE FROM items WHERE id = 0;
-- step
-- skip: v1, v2, v6
COMMIT;
BEGIN;
INSERT INTO items VALUES (1, 2, 1, 'ab', 1.00, '1995-01-31'), (10, 4, NULL, 'a', 10.00, NULL) ON CONFLICT (id) DO UPDATE SET n = excluded.n;
-- step
-- skip: v1, v2, v6
INSERT INTO items VALUES (11, NULL, -1, 'ab', 1.00, '1995-01-31'), (5, NULL, 1, 'a', 0.00, '1995-03-01'), (0, NULL, 2, 'a', 1.00, '1995-03-01');
-- step
ROLLBACK;
UPDATE items SET x = -1 WHERE id = 9;
-- step
-- skip: v1, v2, v6
INSERT INTO items VALUES (10, 7, NULL, 'a', 1.00, '1995-03-01');
-- step
-- skip: v1, v6
INSERT INTO items VALUES (5, 3, 1, 'a', NULL, '1995-01-31');
-- step
-- skip: v1
TRUNCATE items;
-- step
-- skip: v1, v2, v5
INSERT INTO stock VALUES (1, 1, 1, NULL, FALSE);
-- step
-- skip: v2, v6
INSERT INTO items VALUES (2, 1, 1, 'B', 10.00, '1995-03-01'), (4, -1, 1, 'b', 2.25, '1996-02-29');
-- step
-- skip: v2
INSERT INTO items VALUES (1, 1, 2, 'b', 0.50, '1996-02-29'), (5, 2, 1, 'a', 0.50, '1995-01-31'), (0, 0, 1, 'b', 0.50, '1996-02-29');
-- step
-- skip: v2, v6
DELETE FROM items WHERE x = 2;
-- step
-- skip: v1, v2, v6
UPDATE items SET k = 0 WHERE x = 1;
-- step
-- skip: v3, v5
BEGIN;
INSERT INTO stock VALUES (2, 3, 1, 'B', TRUE);
