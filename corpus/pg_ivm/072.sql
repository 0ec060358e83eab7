-- engine: pg_ivm
-- origin: grown
-- transitions: first_match | first_match key_changed last_match | first_match key_changed last_match | first_match key_changed last_match | first_match key_changed last_match | extreme_removed |  |  | several_tables | several_tables | several_tables | several_tables | several_tables | several_tables | first_match last_match several_tables | last_match |  | from_null several_tables | from_null several_tables | from_null several_tables |  | first_match | last_match | last_match several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY DEFERRABLE INITIALLY DEFERRED, k int, x int, s text, n numeric, d date);
CREATE TABLE stock (id int PRIMARY KEY DEFERRABLE INITIALLY DEFERRED, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY DEFERRABLE INITIALLY DEFERRED, k int, y int, z int, city text, rent numeric, big bigint);
CREATE TABLE notes (nid int PRIMARY KEY DEFERRABLE INITIALLY DEFERRED, sid int, w int, tag text);
INSERT INTO items VALUES (4, 1, 2, 'ab', -1.50, '1995-01-31');
INSERT INTO stock VALUES (4, -1, 1, 'B'), (5, 0, 1, 'B'), (1, 1, 2, 'b');
INSERT INTO sites VALUES (1, 1, -1, 0, 'B', 0.50, 1);
INSERT INTO notes VALUES (4, -1, 0, 'a');
-- view v1
SELECT r1.id, r1.s FROM stock AS r1 WHERE EXISTS(SELECT 1 FROM notes AS r2 WHERE r2.tag IS NOT NULL AND r2.nid = r1.id);
-- view v2
WITH w1 AS (SELECT r2.nid, r2.sid, r2.w FROM notes AS r2 JOIN (SELECT r3.k FROM stock AS r3 WHERE r3.x = 1) AS r4 ON r2.w = r4.k) SELECT r1.nid, r1.sid, r1.w FROM w1 AS r1;
-- view v3
SELECT z, count((y < sid)) AS c1, max(rent) AS c2 FROM sites WHERE z < k GROUP BY z;
-- view v4
SELECT DISTINCT r1.city, sum(r1.k) AS c1 FROM sites AS r1 JOIN notes AS r2 ON r1.big <> r2.nid JOIN notes AS r3 USING (nid) GROUP BY r1.city;
-- view v6
SELECT stock.id AS r1_id, stock.id * 0 AS id, x FROM stock;
-- step
-- skip: v2, v3, v6
INSERT INTO notes VALUES (5, 2, 1, 'b');
-- step
-- skip: v3, v4
BEGIN;
UPDATE notes SET w = 1 WHERE w = 0;
-- step
-- skip: v2, v3, v6
SAVEPOINT p;
UPDATE notes SET nid = 1 WHERE nid = 5;
-- step
-- skip: v2, v3, v6
-- refresh
RELEASE p;
DELETE FROM notes WHERE tag = 'a';
-- step
-- skip: v1, v2, v3, v4
COMMIT;
INSERT INTO stock VALUES (2, 0, 1, 'ab');
-- step
-- skip: v6
DELETE FROM sites WHERE rent = 0.50;
-- step
-- skip: v3, v4, v6
UPDATE notes SET tag = tag WHERE nid = 1;
-- step
-- skip: v1, v2, v4
DELETE FROM stock WHERE id = 4;
-- step
-- skip: v1, v3, v4, v6
UPDATE stock SET k = 1 WHERE id BETWEEN 1 AND 2;
-- step
-- skip: v1, v2, v6
INSERT INTO sites VALUES (3, 3, 2, 2, 'b', 2.25, 3);
-- step
-- skip: v1, v2, v4, v6
BEGIN;
INSERT INTO sites VALUES (5, 1, 1, -1, 'b', 1.0, 1);
-- step
-- skip: v1, v2, v4, v6
INSERT INTO items VALUES (1, 3, 3, 'ab', 1.00, '1996-02-29');
-- step
-- skip: v1, v3, v4
COMMIT;
INSERT INTO stock VALUES (3, 1, 1, 'b');
-- step
-- skip: v1, v2, v6
INSERT INTO sites VALUES (6, 2, -1, 1, 'b', 0.5, 3);
-- step
-- skip: v3
WITH written1 AS (INSERT INTO notes VALUES (3, 2, 1, 'ab'), (5, -1, 0, NULL) RETURNING 1), written2 AS (INSERT INTO stock VALUES (8, -1, 0, 'ab'), (0, -1, 1, 'a') RETURNING 1) DELETE FROM stock WHERE id = 1;
-- step
-- skip: v3, v4, v6
UPDATE stock SET k = 1 WHERE k = 0;
-- step
-- skip: v1, v3, v4
UPDATE stock SET x = 2, k = -1 WHERE id = 3;
-- step
-- skip: v2, v3, v4
BEGIN;
INSERT INTO stock VALUES (5, 1, 2, 'B');
-- step
-- skip: v1, v3, v4
DELETE FROM stock WHERE id = 5 AND x = 1;
-- step
-- skip: v2, v3, v4, v6
COMMIT;
UPDATE notes SET tag = 'b' WHERE tag IS NULL;
-- step
-- skip: v3, v4
INSERT INTO stock VALUES (6, 1, 1, 'a');
-- step
-- skip: v1, v6
INSERT INTO notes VALUES (7, 3, -1, 'b');
-- step
-- fails
INSERT INTO sites VALUES (7, 3, 0, -1, 'B', 10.00, 1), (2, 1, 2, 2, 'b', -1.50, 3), ('oops', 2, 3, 2, 'B', 1.00, 2);
DELETE FROM notes WHERE nid = 5;
-- step
-- skip: v1, v2, v3, v4
INSERT INTO stock VALUES (4, 2, 2, 'b');
