-- FULL JOIN with a self join hangs on DELETE (three tables)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_ivm;
SET statement_timeout = '10s';

CREATE TABLE items (items_key int PRIMARY KEY, id int, k int, x int, s text, n numeric(9, 2));
CREATE TABLE stock (stock_key int PRIMARY KEY, id int, k int, x int, s text, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int, rent numeric(9, 2), big bigint);
CREATE TABLE notes (notes_key int PRIMARY KEY, nid int, sid int, u int, w int);
INSERT INTO items VALUES (1, 2, 0, 3, 'ab', 0.50), (2, 3, -1, 4, 'ab', -0.50), (3, 4, 3, 1, 'ab', -0.50), (4, 1, 3, 5, 'ab', -2.50), (5, 3, 2, 5, 'ab', -2.50);
INSERT INTO stock VALUES (1, 1, 3, 0, 'k3', FALSE), (2, 2, 1, 2, 'a', FALSE), (3, 3, 3, 1, 'B', FALSE), (4, 2, 1, 1, 'k5', FALSE), (5, 5, 3, 3, 'k4', TRUE);
INSERT INTO sites VALUES (3, 0, 3, 1, 10.00, 0), (4, 3, 2, 1, 1.00, 0), (2, 0, 3, 1, 0.50, 1), (6, 1, 2, 1, 1.00, 1), (5, 0, 0, 1, -1.50, 2), (11, 2, 5, -1, 1.00, 3), (10, 1, 1, -1, 2.25, 0), (9, 2, 1, 1, 1.00, 1), (-1, 3, 1, -1, -1.50, 3), (12, 5, 1, 1, 1.00, 2), (14, 5, 10, 1, 10.00, 2), (15, 3, 1, -1, -1.50, 0);
INSERT INTO notes VALUES (1, 1, 3, 2, 1), (2, 4, 6, 3, 1), (3, 2, 11, 8, 1), (4, 0, 2, 1, 1), (5, 4, 2, 5, 1), (6, 1, 15, 6, -1), (7, 8, -1, 6, 0), (8, 3, 1, 5, 3);
SELECT pgivm.create_immv('v3', 'SELECT r2.notes_key, r1.items_key, r3.sid, r4.sid AS c1, r5.stock_key, r6.sid AS r6_sid, r7.sid AS r7_sid, r2.nid, r2.u, r5.id, r5.s AS r5_s, r1.id AS r1_id, r1.x, r2.w, r1.s, r6.k, r7.y, r3.z, r4.z AS c2, r4.k AS c3 FROM notes AS r2 JOIN items AS r1 ON r1.x = r2.u, sites AS r3 JOIN (sites AS r4 FULL JOIN stock AS r5 ON r4.k = r5.id) ON r3.z = r4.z, sites AS r6 CROSS JOIN sites AS r7');

DELETE FROM stock WHERE id = 2;
