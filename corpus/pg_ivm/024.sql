-- engine: pg_ivm
-- origin: grown
-- transitions: | key_changed | key_changed | key_changed | several_tables | several_tables | several_tables | first_match last_match | first_match last_match |  | several_tables | several_tables | several_tables |  |  |  | rollback several_tables | rollback several_tables | rollback several_tables | rollback several_tables | several_tables | several_tables |  | several_tables to_null
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, d date, items_extra timestamptz);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, f float8);
CREATE TABLE sites (sid int PRIMARY KEY, k int, big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, notes_extra point);
INSERT INTO items VALUES (1, 3, 0, '1995-01-31', 'infinity'), (4, 3, 0, '1995-03-01', 'infinity'), (6, 1, 1, '1995-01-31', '2001-02-03 04:05:06+00');
INSERT INTO stock VALUES (4, 0, 3, 0.5), (2, -1, 2, 0.5), (5, 1, 3, -1.5), (0, -1, 1, -1.5), (-1, 2, 3, 2.25);
INSERT INTO sites VALUES (3, 3, 2), (2, -1, -1), (4, 1, 2);
INSERT INTO notes VALUES (3, 3, '(0,0)');
-- view v2
SELECT r1.k, sum(big) AS c1, min(big) AS c2 FROM sites AS r1 CROSS JOIN items AS r2 GROUP BY r1.k;
-- view v3
WITH w1(c1) AS (SELECT r1.k FROM items AS r1 WHERE (r1.d = DATE '1996-02-29') IS NOT NULL) SELECT r2.c1 FROM w1 AS r2;
-- view v4
SELECT r1.id * 0 AS id FROM stock AS r1;
-- step
-- skip: v2
INSERT INTO stock VALUES (9, 2, 3, 2.25);
-- step
-- skip: v2, v3
DELETE FROM stock WHERE id = -1;
-- step
-- skip: v2, v3, v4
UPDATE stock SET f = -1.5 WHERE id = 2;
-- step
-- skip: v3, v4
UPDATE stock SET id = 6 WHERE id = 0;
-- step
-- skip: v2, v3
DELETE FROM stock WHERE id = 5;
-- step
-- skip: v4
DELETE FROM items WHERE id = 4;
-- step
-- skip: v2, v3
INSERT INTO stock VALUES (5, 1, 3, -1.5);
-- step
-- skip: v2, v3
DELETE FROM stock WHERE x = 3;
-- step
-- skip: v2, v3
INSERT INTO stock VALUES (4, 0, 3, 0.5), (9, 2, 3, 2.25), (5, 1, 3, -1.5);
-- step
-- fails
INSERT INTO notes VALUES (1, 1, '(1,2)'), (2, 3, '(1,2)'), ('oops', 2, '(0,0)');
-- step
-- skip: v3, v4
INSERT INTO items VALUES (5, 1, 2, NULL, '2001-02-03 04:05:06+00');
-- step
-- skip: v3, v4
INSERT INTO sites VALUES (7, 1, -1);
-- step
UPDATE stock SET x = 1 WHERE id = 4;
UPDATE notes SET sid = 1 WHERE nid = 3;
DELETE FROM items WHERE k = 3;
-- step
-- skip: v4
INSERT INTO items VALUES (1, 3, 0, '1995-01-31', 'infinity');
-- step
-- skip: v2
UPDATE items SET k = 2 WHERE id = 6;
-- step
-- skip: v4
DELETE FROM items WHERE id = 6;
-- step
-- skip: v3
UPDATE items SET k = k WHERE id = 1;
BEGIN;
DELETE FROM sites WHERE sid = 4;
-- step
-- skip: v3, v4
INSERT INTO sites VALUES (4, 1, 2);
-- step
-- skip: v4
DELETE FROM items WHERE id = 1;
-- step
ROLLBACK;
-- step
-- skip: v2, v3
DELETE FROM stock WHERE id = 2;
-- step
-- skip: v3, v4
INSERT INTO items VALUES (3, 3, 0, NULL, 'infinity'), (0, -1, -1, NULL, '2001-02-03 04:05:06+00'), (2, 0, 3, NULL, '2001-02-03 04:05:06+00');
-- step
-- skip: v4
BEGIN;
UPDATE sites SET k = k WHERE sid = 2;
INSERT INTO items VALUES (7, 2, 3, '1995-01-31', '2001-02-03 04:05:06+00');
-- step
-- skip: v2, v4
COMMIT;
INSERT INTO notes VALUES (5, 1, '(1,2)');
UPDATE items SET d = NULL WHERE id = 1;
