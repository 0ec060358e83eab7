-- engine: pg_ivm
-- origin: grown
-- transitions: last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match |  |
-- setup
CREATE TABLE items (id int, k int, x int, d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, f float8, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY DEFERRABLE INITIALLY DEFERRED, k int, z int);
CREATE TABLE notes (nid int, sid int, u int, w int, body text);
INSERT INTO items VALUES (1, 3, 3, '1995-01-31'), (3, 3, 1, '1996-02-29'), (4, 3, 1, '1996-02-29'), (1, 3, 3, '1995-01-31');
INSERT INTO stock VALUES (2, 3, 3, 2.25, TRUE), (3, 3, 4, 2.25, FALSE), (6, 2, 2, 2.25, FALSE), (7, 3, 4, 2.25, TRUE);
INSERT INTO sites VALUES (3, 0, 2);
INSERT INTO notes VALUES (4, 1, 1, 3, 'B'), (5, 2, 2, 1, 'a'), (5, 2, 2, 1, 'a');
-- view v2
SELECT DISTINCT x, f, u, nid FROM stock AS r1 LEFT JOIN notes AS r2 ON x = nid;
-- view v3
SELECT r1.x, max(r1.x) AS c1 FROM items AS r1 GROUP BY r1.x;
-- view v4
SELECT DISTINCT k, f, k AS c1 FROM stock;
-- view v5
SELECT r1.k, r1.d FROM items AS r1 WHERE EXISTS(SELECT 1 FROM stock AS r2 WHERE r2.k = r1.k);
-- view v6
SELECT w, sum(sid) AS c1, sum(w) AS c2 FROM notes GROUP BY w;
-- step
-- skip: v2, v3, v4, v5, v6
BEGIN;
DELETE FROM stock WHERE id = 7;
-- step
-- skip: v2, v3, v5
SAVEPOINT p;
UPDATE notes SET w = 1 WHERE nid = 4;
-- step
-- skip: v2, v3, v4, v6
DELETE FROM sites WHERE k = 0;
-- step
-- refresh
ROLLBACK TO p;
DELETE FROM notes WHERE nid = 5;
-- step
-- skip: v3, v5, v6
COMMIT;
INSERT INTO stock VALUES (6, 2, 4, 2.25, FALSE), (7, 2, 0, 0.5, FALSE) ON CONFLICT (id) DO UPDATE SET x = excluded.x;
-- step
-- skip: v3, v4, v5, v6
UPDATE stock SET x = 4 WHERE id = 7;
-- step
-- skip: v3, v4, v5, v6
INSERT INTO stock VALUES (1, 3, 1, 2.25, FALSE);
-- step
-- skip: v4
INSERT INTO notes VALUES (1, 1, 3, 1, 'a');
-- step
-- skip: v2, v3, v4, v5
UPDATE stock SET x = x WHERE id BETWEEN 3 AND 6;
-- step
-- skip: v2, v4, v6
INSERT INTO items VALUES (6, 2, 2, '1996-02-29');
-- step
-- skip: v2, v3, v5
DELETE FROM stock WHERE id = 6;
-- step
-- skip: v2, v3, v5, v6
INSERT INTO stock VALUES (6, 2, 4, 2.25, FALSE);
