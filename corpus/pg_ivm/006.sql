-- engine: pg_ivm
-- origin: grown
-- transitions: several_tables | several_tables | several_tables | to_null |  | extreme_removed several_tables | extreme_removed several_tables | extreme_removed several_tables |  | to_null | to_null | last_match to_null |  | first_match from_null | first_match from_null |  | first_match last_match | first_match last_match | first_match |  | to_null | from_null several_tables to_null | from_null several_tables to_null | from_null key_changed last_match several_tables to_null
-- setup
CREATE TABLE items (id int, k int, x int, s text, PRIMARY KEY (id, k));
CREATE TABLE stock (id int, k int, x int, s text, PRIMARY KEY (id, x));
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, rent numeric(9, 2), big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int);
INSERT INTO items VALUES (1, 4, 2, 'b'), (5, 4, 2, NULL), (5, 3, -1, 'B'), (2, 4, 2, 'a');
INSERT INTO stock VALUES (4, 2, 3, 'ab');
INSERT INTO sites VALUES (2, 4, 0, 10.00, 2), (4, 4, 1, 10.00, 0), (3, 3, 3, 2.25, 2), (7, 3, 2, -1.50, -1), (-1, 2, 2, 1.00, 1);
INSERT INTO notes VALUES (4, 0, 2), (3, 2, 2);
-- view v1
SELECT s, max(upper(s)) AS c1 FROM items AS r1 NATURAL JOIN sites AS r2 GROUP BY s;
-- view v2
WITH w1 AS (SELECT id, k, x FROM items JOIN notes ON x = u AND (id <> 1)) SELECT id, k, x FROM w1 WHERE (x, 0) < (2, (-1));
-- view v3
SELECT r1.k, r3.x FROM items AS r1 JOIN (SELECT id, k, x, s FROM stock AS r2) AS r3 ON r1.k = r3.x;
-- view v4
SELECT k, count(s) AS c1, count(*) AS c2 FROM items GROUP BY k;
-- view v5
SELECT count(*) AS c1 FROM sites;
-- view v6
SELECT DISTINCT sid, k, rent, big FROM sites;
-- step
-- skip: v1, v2, v4
DELETE FROM sites WHERE sid = 7;
-- step
-- skip: v1, v2, v5, v6
INSERT INTO items VALUES (7, 3, 2, 'a');
-- step
-- skip: v1, v2, v4, v5, v6
INSERT INTO stock VALUES (2, -1, 3, 'ab');
-- step
-- skip: v1, v2, v3, v4
INSERT INTO sites VALUES (-1, NULL, 2, 1.00, 1), (7, -1, 1, 2.25, 3) ON CONFLICT (sid) DO UPDATE SET k = excluded.k;
-- step
-- skip: v1, v2, v3, v4
INSERT INTO sites VALUES (9, 3, 2, 2.25, 2);
-- step
-- skip: v3, v5, v6
UPDATE items SET s = 'a' WHERE id = 1 AND k = 4;
-- step
-- skip: v1, v2, v3, v4
INSERT INTO sites VALUES (1, 3, 1, NULL, 2);
-- step
-- skip: v2, v3, v5, v6
DELETE FROM items WHERE id = 5 AND k = 4;
-- step
-- skip: v1, v2, v3, v4
DELETE FROM sites WHERE sid = 3;
-- step
-- skip: v2, v5, v6
BEGIN;
INSERT INTO items VALUES (2, 3, 1, NULL);
-- step
-- skip: v1, v2, v3, v5, v6
UPDATE items SET s = NULL WHERE id = 1 AND k = 4;
-- step
COMMIT;
-- fails
INSERT INTO sites VALUES (3, 1, 2, NULL, -1), (5, 2, NULL, 0.50, 2), (2, 4, 0, 10.00, 2);
UPDATE sites SET k = k + 1 WHERE big = 2;
-- step
-- skip: v1, v2, v3, v4
INSERT INTO sites VALUES (8, 2, NULL, 0.50, -1);
-- step
-- skip: v1, v2, v3, v4, v5
UPDATE sites SET rent = 2.25 WHERE sid BETWEEN -1 AND 1;
-- step
-- skip: v2, v4
-- repair: v1
INSERT INTO sites VALUES (3, 3, NULL, 0.50, 3);
-- step
-- skip: v1, v2, v4, v5, v6
DELETE FROM stock WHERE id = 2;
-- step
-- skip: v1, v4, v5, v6
DELETE FROM stock WHERE k = 2;
-- step
-- skip: v1, v2, v4, v5, v6
INSERT INTO stock VALUES (4, 2, 3, 'ab');
-- step
-- skip: v1, v3, v4, v5, v6
INSERT INTO notes VALUES (1, 3, 2), (6, 2, -1), (5, 1, -1);
-- step
-- skip: v1, v2, v3, v5, v6
INSERT INTO items VALUES (1, 1, 0, 'b');
-- step
-- skip: v5, v6
UPDATE items SET x = NULL WHERE x = 0;
INSERT INTO items VALUES (3, 3, 0, 'ab');
-- step
-- skip: v1, v3, v5, v6
INSERT INTO notes VALUES (9, 2, -1);
-- step
-- skip: v2, v5, v6
UPDATE items SET s = 'b', x = NULL WHERE id = 2 AND k = 3;
-- step
-- skip: v2, v3, v4, v5
UPDATE items SET id = 11 WHERE id = 1 AND k = 1;
UPDATE sites SET k = NULL WHERE sid = 3;
