-- engine: pg_ivm
-- origin: grown
-- transitions: |  |  |  | last_match | several_tables | several_tables | last_match several_tables | last_match several_tables | last_match several_tables |  | first_match |  |  |  | first_match last_match | first_match last_match | last_match | last_match | first_match several_tables | last_match several_tables | last_match several_tables | several_tables | several_tables
-- setup
CREATE TABLE items (id int, k int, x int, n numeric(9, 2), d date, PRIMARY KEY (id, k));
CREATE TABLE stock (id int, k int, x int);
CREATE INDEX ON stock (k);
CREATE TABLE sites (sid int, k int, z int, city text, rent numeric(9, 2));
CREATE INDEX ON sites (rent);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int, tag text);
CREATE INDEX ON notes (sid);
INSERT INTO items VALUES (4, 1, -1, 0.50, '1995-01-30'), (1, 1, 1, 2.25, '1995-03-01'), (2, 4, -1, 0.50, '1995-03-01'), (2, 3, 2, 2.25, '1995-03-01'), (1, 4, -1, 0.50, '1995-01-31');
INSERT INTO sites VALUES (1, 0, -1, 'b', 1.00), (1, 0, -1, 'b', 1.00);
INSERT INTO notes VALUES (4, 3, 0, -1, 'B'), (5, 2, 3, 2, 'b');
-- view v1
SELECT r1.id AS r1_id, r2.id, r3.nid, r1.k, r1.x, r1.d, r3.w FROM items AS r1, (stock AS r2 RIGHT JOIN notes AS r3 ON r2.id = r3.w) WHERE r1.x = r3.w AND r1.d < DATE '1995-01-31';
-- view v2
SELECT * FROM sites WHERE (-(length(city))) = 2;
-- view v3
SELECT n, k, sum(n) AS c1 FROM items GROUP BY n, k;
-- view v5
SELECT DISTINCT id, x FROM items;
-- view v6
SELECT nid, sid, tag FROM notes WHERE NOT ((tag = 'B'));
-- step
-- skip: v1, v2, v6
UPDATE items SET n = 1.00 WHERE id = 2 AND k = 4;
-- step
-- skip: v1, v2, v6
DELETE FROM items WHERE id = 2 AND k = 4;
-- step
-- skip: v1, v2, v5, v6
UPDATE sites SET sid = 5 WHERE sid = 1;
-- step
-- skip: v1, v2, v6
INSERT INTO items VALUES (3, -1, 2, 0.50, '1995-01-31');
-- step
-- skip: v2, v3, v5
UPDATE notes SET w = 0 WHERE nid = 4;
-- step
-- skip: v1, v2, v6
UPDATE items SET n = 10.00 WHERE id = 4 AND k = 1;
-- step
-- skip: v1, v2, v6
WITH written1 AS (DELETE FROM notes WHERE w = 0 RETURNING 1), written2 AS (INSERT INTO stock VALUES (1, 0, 0) RETURNING 1) UPDATE sites SET sid = 3, k = 1 WHERE sid = 5;
-- step
-- skip: v1, v5, v6
BEGIN;
UPDATE items SET n = 0.50 WHERE n = 2.25;
-- step
-- skip: v1, v2, v3, v5
DELETE FROM notes WHERE nid = 5;
-- step
-- skip: v1, v2, v3, v5
COMMIT;
-- step
-- skip: v1, v2, v6
DELETE FROM items WHERE id = 2 AND k = 3;
-- step
-- skip: v2, v3, v5
INSERT INTO notes VALUES (4, -1, 2, -1, 'ab');
-- step
-- skip: v2, v3, v5
DELETE FROM stock WHERE k = 0;
INSERT INTO stock VALUES (1, 0, 0);
UPDATE notes SET tag = 'B' WHERE nid = 4;
-- step
-- skip: v1, v6
DELETE FROM items WHERE x = 2;
-- step
-- skip: v1, v2, v5
UPDATE items SET n = 10.00, d = '1995-03-01' WHERE id = 1 AND k = 4;
-- step
-- skip: v2, v6
DELETE FROM items WHERE x = -1;
-- step
-- skip: v2, v6
INSERT INTO items VALUES (4, 1, -1, 10.00, '1995-01-30'), (1, 4, -1, 10.00, '1995-03-01');
-- step
-- skip: v1, v2, v5, v6
UPDATE sites SET z = 3 WHERE sid = 3;
UPDATE sites SET k = 2 WHERE sid = 3;
-- step
-- skip: v1, v3, v5, v6
DELETE FROM sites WHERE sid = 3;
-- step
-- skip: v1, v6
UPDATE stock SET k = 1 WHERE k = 0;
INSERT INTO stock VALUES (1, 3, 2);
INSERT INTO notes VALUES (5, 2, 3, 1, 'B');
INSERT INTO items VALUES (6, 3, 1, 0.00, '1995-01-31'), (7, 3, 2, 0.00, '1995-02-01'), (1, 0, 1, 0.50, '1995-02-01'), (2, 1, 1, -1.50, '1995-02-01');
-- step
-- skip: v2, v3, v5, v6
DELETE FROM notes WHERE nid = 4;
-- step
-- skip: v1, v2, v5
UPDATE stock SET x = 2 WHERE id = 1;
BEGIN;
UPDATE notes SET tag = 'b' WHERE nid = 5;
-- step
-- skip: v1, v2, v5, v6
INSERT INTO stock VALUES (1, 1, -1);
-- step
SAVEPOINT p;
-- fails
INSERT INTO notes VALUES (4, 1, 1, 1, 'b'), (2, 1, 1, 1, 'b'), (5, 2, 3, 1, 'b');
ROLLBACK TO p;
COMMIT;
