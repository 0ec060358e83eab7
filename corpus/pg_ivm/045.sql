-- engine: pg_ivm
-- origin: grown
-- transitions: first_match | first_match | first_match | first_match | first_match | first_match | extreme_removed first_match several_tables to_null | extreme_removed first_match several_tables to_null | extreme_removed first_match several_tables to_null | first_match several_tables | first_match several_tables |  | extreme_removed first_match last_match | extreme_removed first_match last_match | last_match | last_match | extreme_removed last_match | extreme_removed first_match several_tables | extreme_removed first_match several_tables | last_match | extreme_removed first_match several_tables | extreme_removed first_match several_tables | extreme_removed first_match several_tables | extreme_removed first_match several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int PRIMARY KEY, k int UNIQUE, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int UNIQUE, z int, rent numeric(9, 2));
CREATE TABLE notes (nid int PRIMARY KEY, sid int, w int UNIQUE);
INSERT INTO items VALUES (1, 2, 'b', 2.25, NULL), (3, 2, NULL, 0.00, NULL), (4, 2, 'b', 0.50, '1996-02-29'), (6, 2, 'ab', 2.25, '1995-01-31');
INSERT INTO stock VALUES (4, 1, NULL), (2, 5, 'a'), (3, 3, NULL);
INSERT INTO sites VALUES (4, 1, 2, 2, -1.50), (3, 2, 4, 2, 0.00), (5, NULL, 6, 2, 1.00), (6, 2, NULL, NULL, 2.25), (1, -1, 1, 2, 1.00);
INSERT INTO notes VALUES (1, 4, 1), (2, -1, -1);
-- view v1
SELECT z, count((y < sid)) AS c1, max(rent) AS c2 FROM sites GROUP BY z;
-- view v2
SELECT DISTINCT k, z, r2.w FROM sites, (notes AS r2 JOIN notes AS r3 ON r2.w = r3.w) WHERE sites.sid = r2.sid;
-- view v4
SELECT min(n) AS c1 FROM items AS r1 CROSS JOIN stock AS r2;
-- view v5
SELECT r1.z, r2.y FROM sites AS r1 CROSS JOIN sites AS r2;
-- view v6
SELECT z, count((y < sid)) AS c1, CAST(z AS bigint) AS c2 FROM sites GROUP BY z;
-- step
-- skip: v1, v2, v4, v6
DELETE FROM notes WHERE sid = -1;
-- step
-- skip: v1, v4, v5, v6
INSERT INTO notes VALUES (2, -1, -1);
-- step
-- skip: v4
INSERT INTO sites VALUES (9, 2, 0, 1, 1.00);
-- step
-- skip: v2, v4
INSERT INTO sites VALUES (8, 0, 10, 3, NULL), (7, 1, NULL, 2, NULL);
-- step
-- skip: v2, v4
INSERT INTO sites VALUES (10, 0, 3, 3, NULL);
-- step
-- skip: v2, v4
DELETE FROM sites WHERE y = 1;
-- step
-- skip: v1, v2, v5, v6
UPDATE items SET n = NULL WHERE n = 0.00;
-- step
-- skip: v1, v4, v5, v6
COPY notes FROM STDIN (FORMAT csv);
-- copy: 4,7,5
-- copy: 3,1,4
-- copy: 5,,3
-- step
-- skip: v1, v4, v5, v6
UPDATE items SET d = '1996-02-29' WHERE id = 6;
-- step
-- skip: v2, v4, v5, v6
INSERT INTO items VALUES (8, 0, 'b', NULL, '1995-03-01');
-- step
-- skip: v1, v2, v4, v6
INSERT INTO stock VALUES (7, 8, 'b');
-- step
-- skip: v2, v4, v5, v6
INSERT INTO notes VALUES (0, NULL, NULL);
-- step
-- skip: v4
DELETE FROM sites WHERE sid = 4;
-- step
-- skip: v4
INSERT INTO sites VALUES (4, 1, 2, 2, -1.50);
-- step
-- skip: v1, v4, v6
DELETE FROM sites WHERE sid = 7;
-- step
-- skip: v1, v4, v5, v6
UPDATE sites SET k = 3 WHERE y = 2;
-- step
-- skip: v4
DELETE FROM sites WHERE sid BETWEEN 3 AND 6;
-- step
-- skip: v2, v4
DELETE FROM sites;
-- step
DELETE FROM notes WHERE nid = 3;
INSERT INTO sites VALUES (1, 1, 1, 2, 0.50);
-- step
-- skip: v1, v2, v4, v5, v6
DELETE FROM stock WHERE k = 8;
-- step
-- skip: v2, v4
BEGIN;
INSERT INTO sites VALUES (5, 2, 4, 1, 2.25);
-- step
-- skip: v1, v4, v5, v6
SAVEPOINT p;
UPDATE notes SET sid = 3 WHERE nid = 1;
-- step
-- skip: v1, v2, v4, v6
DELETE FROM notes WHERE nid = 1;
-- step
ROLLBACK TO p;
DELETE FROM sites WHERE sid = 1;
