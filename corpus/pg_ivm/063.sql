-- engine: pg_ivm
-- origin: grown
-- transitions: several_tables | several_tables | several_tables |  |  | to_null |  | several_tables to_null | several_tables to_null | several_tables to_null | several_tables to_null |  | first_match several_tables to_null | first_match several_tables to_null | first_match several_tables to_null | several_tables | several_tables | several_tables |  | several_tables | several_tables | several_tables | several_tables | several_tables | several_tables | several_tables | several_tables | several_tables | from_null several_tables | from_null several_tables | from_null several_tables |  |  | key_changed | rollback several_tables | rollback several_tables | rollback several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, d date);
CREATE TABLE stock (id int, k int, x int, f float8);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int, city text, rent numeric(9, 2), big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int);
INSERT INTO items VALUES (2, -1, 0, '1996-02-29'), (3, 3, 1, '1996-02-29');
INSERT INTO stock VALUES (2, -1, 2, -1.5), (4, 3, 0, -1.5), (2, 1, 1, -1.5);
INSERT INTO sites VALUES (4, 3, 0, 2, 'B', 1.00, 2), (5, 0, NULL, 1, 'b', 2.25, -1), (1, 2, 3, 1, 'b', 10.00, 2), (2, -1, NULL, 1, 'a', NULL, NULL), (7, 2, 2, 1, 'a', 2.25, 0);
INSERT INTO notes VALUES (4, NULL), (1, 1), (3, -1);
-- view v1
SELECT r1.id, r1.k, r1.x, r3.id AS c1 FROM stock AS r1 CROSS JOIN LATERAL (SELECT r2.id FROM stock AS r2 WHERE r2.f = r1.f) AS r3;
-- view v2
SELECT items.k, r2.c1 FROM items CROSS JOIN generate_series(1, 2) AS r2(c1);
-- view v3
SELECT x, avg(x) AS c1 FROM (SELECT x, d FROM items AS r1) AS r2 GROUP BY x;
-- view v5
SELECT sid, id, sites.k, y = 1 AS c1 FROM sites CROSS JOIN stock;
-- view v6
SELECT z, CAST((big < y) AS int) AS c1, rent + 1.00 AS c2 FROM sites AS r1;
-- step
-- skip: v1, v5, v6
DELETE FROM items WHERE id = 3;
-- step
-- skip: v2, v3
WITH written1 AS (INSERT INTO sites VALUES (3, 2, 2, NULL, 'B', 2.25, 2), (8, NULL, 1, 2, NULL, -1.50, NULL) RETURNING 1), written2 AS (INSERT INTO stock VALUES (3, 3, 2, -1.5), (NULL, 1, 3, -1.5) RETURNING 1) UPDATE sites SET k = 0 WHERE sid = 7;
-- step
-- skip: v1, v5, v6
INSERT INTO items VALUES (4, 2, 1, '1996-02-29');
-- step
-- skip: v1, v3, v5
BEGIN;
UPDATE sites SET big = 2 WHERE sid = 7;
-- step
-- skip: v2, v3, v6
COMMIT;
DELETE FROM stock WHERE f = -1.5;
-- step
-- skip: v1, v2, v3, v5
UPDATE sites SET rent = NULL WHERE sid = 8;
-- step
-- fails
INSERT INTO stock VALUES (2, 1, 0, -1.5), (4, -1, -1, 1.0), ('oops', 1, 3, -1.5);
-- step
-- skip: v1, v3, v5, v6
BEGIN;
UPDATE items SET k = NULL WHERE id = 4;
-- step
-- skip: v5, v6
SAVEPOINT p;
UPDATE sites SET city = NULL WHERE sid = 7;
DELETE FROM items WHERE x = 0;
-- step
ROLLBACK TO p;
INSERT INTO sites VALUES (11, 2, 0, 0, 'b', 0.00, 0);
-- step
-- skip: v1, v2, v3
COMMIT;
UPDATE sites SET k = NULL WHERE big IS NULL;
INSERT INTO sites VALUES (10, -1, 2, 2, 'ab', 10.00, 2);
-- step
-- skip: v1, v2, v3, v5
INSERT INTO sites VALUES (6, 3, 3, 2, 'B', 0.50, -1);
-- step
-- skip: v1, v2, v3, v6
UPDATE sites SET k = NULL WHERE sid = 10;
-- step
-- skip: v2, v3, v6
INSERT INTO stock VALUES (1, NULL, 1, -1.5);
-- step
-- skip: v1, v3
INSERT INTO sites VALUES (12, NULL, 2, NULL, 'b', 1.00, 1);
-- step
-- skip: v1, v5, v6
INSERT INTO items VALUES (3, 1, NULL, '1995-03-01');
-- step
-- skip: v1, v2
INSERT INTO sites VALUES (9, 2, 1, 3, 'b', NULL, NULL);
-- step
-- skip: v5, v6
COPY items FROM STDIN (FORMAT csv);
-- copy: 5,1,2,1995-01-31
-- copy: 1,,2,1995-03-01
-- step
-- skip: v1, v2, v3, v5
UPDATE sites SET y = y + -1 WHERE y = 3;
-- step
WITH written1 AS (INSERT INTO items VALUES (6, 0, 2, '1996-02-29'), (7, 3, -1, '1996-02-29') RETURNING 1), written2 AS (INSERT INTO stock VALUES (0, 1, 1, -1.5), (4, 1, 1, -1.5) RETURNING 1), written3 AS (DELETE FROM sites WHERE sid = 5 RETURNING 1) UPDATE notes SET sid = -1 WHERE nid = 1;
-- step
-- skip: v1, v2, v3
DELETE FROM sites WHERE sid BETWEEN 10 AND 12;
-- step
-- skip: v1, v3, v5, v6
INSERT INTO items VALUES (8, 3, -1, '1995-03-01');
-- step
-- skip: v1, v2, v3
DELETE FROM notes WHERE nid = 4;
-- step
-- skip: v3, v5
INSERT INTO items VALUES (12, -1, 1, '1996-02-29');
-- step
-- skip: v1, v2
INSERT INTO sites VALUES (11, 3, 2, 2, 'B', 2.25, 1);
-- step
-- skip: v2, v3, v6
UPDATE stock SET id = 1 WHERE id = 4;
-- step
-- skip: v1, v2, v3
INSERT INTO sites VALUES (5, 0, 2, 1, 'B', NULL, 0);
-- step
-- skip: v2
INSERT INTO stock VALUES (3, 0, 2, -1.5);
-- step
-- skip: v2, v3, v6
DELETE FROM stock WHERE x = 1;
-- step
-- skip: v1, v2, v3
UPDATE sites SET rent = 2.25 WHERE sid = 8;
-- step
-- skip: v1, v2, v3, v5
INSERT INTO notes VALUES (2, 1);
-- step
-- skip: v1, v3, v5, v6
UPDATE items SET k = 0 WHERE id = 3;
-- step
-- skip: v1, v2, v3
-- refresh
DELETE FROM sites WHERE sid = 6;
-- step
-- skip: v1, v2, v3, v6
UPDATE stock SET x = x WHERE id = 3;
UPDATE sites SET sid = 13 WHERE sid = 9;
-- step
-- skip: v1, v2, v5, v6
BEGIN;
INSERT INTO notes VALUES (7, 1), (5, 2);
-- step
-- skip: v1, v2
DELETE FROM sites WHERE sid = 13;
-- step
-- refresh
ROLLBACK;
