-- engine: pg_ivm
-- origin: grown
-- transitions: first_match several_tables to_null | first_match several_tables to_null | first_match several_tables to_null | several_tables | several_tables | several_tables | last_match several_tables to_null | last_match several_tables to_null | last_match several_tables | last_match several_tables | last_match several_tables | first_match from_null several_tables | first_match from_null several_tables | first_match from_null several_tables | to_null | first_match several_tables | first_match several_tables to_null | first_match several_tables to_null | first_match several_tables to_null |  |  | first_match key_changed last_match several_tables | first_match key_changed last_match several_tables | first_match key_changed last_match several_tables
-- setup
CREATE TABLE items (id int, k int, x int, s text, n numeric(9, 2), d date, PRIMARY KEY (id, k));
CREATE TABLE stock (id int, k int, x int, s text, f float8, PRIMARY KEY (id, k));
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int);
CREATE TABLE notes (nid int, sid int, u int, w int, tag text, body text, PRIMARY KEY (nid, tag));
INSERT INTO items VALUES (2, 1, -1, 'ab', 0.50, '1996-02-29'), (0, 4, 3, 'a', 2.25, '1996-02-29');
INSERT INTO stock VALUES (2, 2, 0, 'b', NULL), (3, 0, 3, 'B', 1.0);
INSERT INTO sites VALUES (2, -1, 2, 2);
INSERT INTO notes VALUES (4, 0, NULL, 1, 'k2', 'ab'), (1, 0, 2, NULL, 'k3', 'B'), (4, 2, 0, 3, 'k4', 'a');
-- view v4
SELECT y FROM sites WHERE z > 1;
-- view v5
SELECT id, s, f FROM stock;
-- view v6
SELECT notes.nid, items.id, notes.u, notes.w, items.n, CASE CAST(items.x AS bigint) WHEN 1 THEN notes.tag ELSE 'b' END AS c1, notes.sid FROM notes JOIN items ON notes.u = items.id WHERE notes.u <= 1 AND EXISTS(SELECT 1 FROM sites WHERE sites.sid = notes.sid);
-- step
-- skip: v4, v6
INSERT INTO sites VALUES (3, 2, -1, NULL), (1, 3, -1, 0);
UPDATE stock SET s = NULL WHERE id = 2 AND k = 2;
-- step
-- skip: v4, v5
INSERT INTO notes VALUES (3, 1, 0, 3, 'k2', 'a');
-- step
-- skip: v4, v6
DELETE FROM stock WHERE id = 2 AND k = 2;
-- step
-- skip: v5, v6
INSERT INTO sites VALUES (5, 1, 2, 3), (-1, 3, 2, 0);
-- step
-- skip: v5, v6
UPDATE stock SET x = x + -1 WHERE id = 3 AND k = 0;
-- step
-- skip: v4, v6
INSERT INTO stock VALUES (3, 0, 2, 'a', 1.0), (3, 2, -1, NULL, 0.5) ON CONFLICT (id, k) DO UPDATE SET s = excluded.s;
-- step
-- skip: v5
DELETE FROM sites WHERE sid BETWEEN -1 AND 2;
-- step
-- skip: v4, v5, v6
UPDATE items SET n = NULL WHERE id = 2 AND k = 1;
-- step
-- skip: v4, v5
UPDATE stock SET x = 3 WHERE id = 3;
DELETE FROM notes WHERE nid = 1 AND tag = 'k3';
-- step
-- skip: v4, v5, v6
UPDATE items SET s = 'B' WHERE id = 2 AND k = 1;
-- step
-- skip: v6
DELETE FROM stock WHERE id = 3 AND k = 0;
-- step
-- skip: v4, v5, v6
INSERT INTO items VALUES (2, 6, NULL, NULL, 1.00, '1996-02-29');
-- step
-- skip: v4, v5, v6
INSERT INTO notes VALUES (2, 0, 2, 2, 'k2', 'ab');
-- step
-- skip: v4, v6
UPDATE sites SET z = 1 WHERE sid = 3;
DELETE FROM stock WHERE k = 2;
-- step
-- skip: v4, v5, v6
UPDATE notes SET w = NULL WHERE nid = 4 AND tag = 'k2';
-- step
-- skip: v4, v5
DELETE FROM sites WHERE sid = 3;
UPDATE sites SET k = 2 WHERE sid = 5;
-- step
-- skip: v4, v5, v6
INSERT INTO notes VALUES (6, 5, 1, 2, 'k1', 'ab');
INSERT INTO items VALUES (2, 3, NULL, 'B', 2.25, '1996-02-29'), (0, 7, NULL, 'b', 1.00, '1995-01-31'), (2, 2, NULL, 'B', 0.50, NULL);
-- step
-- skip: v5
INSERT INTO sites VALUES (2, 2, 2, 3);
-- step
-- skip: v4, v5, v6
UPDATE items SET n = NULL WHERE s IS NULL;
INSERT INTO notes VALUES (2, 5, 2, -1, 'k7', 'ab'), (3, NULL, 0, NULL, 'B', 'B');
-- step
-- skip: v4, v5, v6
DELETE FROM notes WHERE nid = 3;
-- step
-- skip: v4, v5
INSERT INTO notes VALUES (2, 2, 0, -1, 'k5', 'b');
-- step
-- skip: v4, v5
BEGIN;
INSERT INTO items VALUES (1, 2, 0, 'b', 2.25, '1995-03-01');
-- step
-- skip: v4, v5, v6
INSERT INTO notes VALUES (3, 6, 1, 3, 'k2', NULL);
-- step
-- skip: v4, v5
INSERT INTO sites VALUES (6, 1, 3, 0);
