-- engine: pg_ivm
-- origin: grown
-- transitions: first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match last_match several_tables | first_match | first_match last_match | first_match last_match | first_match rollback several_tables to_null | first_match rollback several_tables | first_match rollback several_tables | first_match rollback several_tables | first_match rollback several_tables | several_tables | several_tables | from_null last_match | from_null last_match | first_match several_tables | first_match several_tables | first_match several_tables | last_match several_tables | last_match several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, f float8, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, k int, big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int);
INSERT INTO items VALUES (1, 0, 0, 'a', 2.25, '1996-02-29'), (5, 2, 1, 'ab', 0.00, '1995-01-31'), (2, 1, 2, NULL, 1.00, '1996-02-29'), (4, 0, 1, 'B', 10.00, '1996-02-29'), (6, 2, 1, 'B', 0.50, '1996-02-29'), (3, -1, 2, 'b', NULL, '1995-01-31'), (8, 2, 2, 'B', 1.00, '1996-02-29');
INSERT INTO stock VALUES (2, -1, 2, NULL, 0.5, FALSE), (1, 1, 3, 'b', 0.5, TRUE), (5, 3, 2, 'b', NULL, TRUE), (3, 0, 2, 'B', 0.5, FALSE), (7, 2, 1, 'B', 2.25, FALSE);
INSERT INTO sites VALUES (1, 1, 2), (2, 2, NULL);
INSERT INTO notes VALUES (4, 2, 3, 1), (1, 1, 1, 2), (3, 1, 1, 1);
-- view v1
SELECT k, avg((CASE WHEN (x = k) THEN id ELSE (d - DATE '1995-01-31') END)) AS c1 FROM items GROUP BY k;
-- view v2
WITH w2 AS (SELECT r5.id, r5.k, r5.x, r5.ok FROM stock AS r5 WHERE r5.f = CAST(0.5 AS float8)), w1 AS (SELECT r3.id, r3.s, r3.n FROM items AS r3 WHERE r3.x = r3.id) SELECT r1.id, r2.nid, r4.id AS r4_id, r6.id AS r6_id, r1.x, r1.s, r1.d, r2.w, r6.x AS c1 FROM items AS r1 CROSS JOIN notes AS r2 CROSS JOIN w1 AS r4 JOIN w2 AS r6 ON r4.id = r6.id;
-- view v3
SELECT DISTINCT id, d FROM items;
-- view v4
SELECT id, f, ok, id % 2 AS c1 FROM stock;
-- view v5
SELECT DISTINCT x, sid FROM items AS r1 CROSS JOIN LATERAL (SELECT sid FROM sites AS r2 WHERE big = r1.k) AS r3;
-- view v6
WITH w1 AS (SELECT notes.sid, notes.u FROM notes) SELECT stock.id, stock.s FROM stock CROSS JOIN w1;
-- step
-- skip: v1, v3, v4
INSERT INTO notes VALUES (2, NULL, 0, -1);
-- step
-- skip: v1, v2, v3, v5
INSERT INTO stock VALUES (8, 1, 2, NULL, 2.25, FALSE);
-- step
-- skip: v4, v5, v6
BEGIN;
INSERT INTO items VALUES (9, NULL, 1, 'B', 2.25, NULL);
-- step
-- skip: v1, v2, v3, v5
INSERT INTO stock VALUES (6, -1, NULL, 'b', 0.5, TRUE);
-- step
-- skip: v3, v4, v5
INSERT INTO notes VALUES (5, NULL, NULL, 1);
-- step
-- skip: v4, v5, v6
INSERT INTO items VALUES (11, 1, NULL, 'ab', 0.00, '1995-03-01');
-- step
-- skip: v4, v6
COMMIT;
DELETE FROM items WHERE id = 8;
-- step
-- skip: v4, v5, v6
INSERT INTO items VALUES (8, 2, 1, 'B', NULL, '1995-01-31');
-- step
-- skip: v1, v2, v3, v5
DELETE FROM stock WHERE f IS NULL;
-- step
-- skip: v1, v2, v3, v5
INSERT INTO stock VALUES (5, 3, 2, 'b', NULL, TRUE);
-- step
-- skip: v1, v4, v5
UPDATE stock SET x = NULL WHERE s = 'b';
BEGIN;
INSERT INTO notes VALUES (8, NULL, 0, -1);
-- step
-- skip: v4, v5, v6
INSERT INTO items VALUES (12, 0, 0, 'a', 10.00, '1995-03-01');
-- step
-- skip: v1, v4, v5
INSERT INTO notes VALUES (6, 1, NULL, 2);
-- step
ROLLBACK;
INSERT INTO stock VALUES (10, -1, 2, 'a', 0.5, TRUE);
-- step
-- skip: v4, v5, v6
INSERT INTO items VALUES (10, 1, 10, NULL, 2.25, '1995-01-31');
-- step
-- skip: v4, v6
BEGIN;
UPDATE stock SET k = 0 WHERE k = 3;
INSERT INTO items VALUES (12, 2, 0, 'b', 10.00, '1996-02-29');
-- step
-- skip: v1, v3, v4, v5
COMMIT;
-- step
-- skip: v1, v3, v6
UPDATE stock SET x = 0 WHERE id BETWEEN 1 AND 5;
-- step
-- skip: v1, v2, v3, v5
DELETE FROM stock WHERE k = 0;
-- step
-- skip: v4, v5, v6
BEGIN;
INSERT INTO items VALUES (7, -1, 3, NULL, 10.00, '1996-02-29');
-- step
-- skip: v1, v2, v3, v4, v6
INSERT INTO sites VALUES (4, 1, -1);
-- step
-- skip: v1, v2, v3, v5, v6
COMMIT;
-- step
-- skip: v4, v6
UPDATE stock SET x = x + 1 WHERE id = 6;
UPDATE items SET d = '1995-03-01' WHERE id = 12;
-- step
-- skip: v1, v2, v4, v6
DELETE FROM sites WHERE sid = 1;
