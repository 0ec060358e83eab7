-- engine: pg_ivm
-- origin: grown
-- transitions: to_null |  | several_tables | several_tables | several_tables | extreme_removed first_match several_tables to_null | extreme_removed first_match several_tables to_null | extreme_removed first_match several_tables to_null | extreme_removed rollback several_tables | extreme_removed rollback several_tables | first_match several_tables to_null | first_match several_tables to_null | first_match several_tables to_null | key_changed to_null | from_null | from_null |  | extreme_removed to_null | several_tables to_null | several_tables | several_tables | first_match several_tables to_null | extreme_removed several_tables to_null | extreme_removed several_tables to_null
-- setup
CREATE TABLE items (id int, k int, s text, n numeric(9, 2));
CREATE TABLE stock (id int, k int, s text);
CREATE TABLE sites (sid int, k int, y int, z int, PRIMARY KEY (sid, k));
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int);
INSERT INTO items VALUES (4, 2, 'a', 10.00), (1, 2, 'B', 1.00), (3, 1, 'ab', 0.50), (2, NULL, 'ab', 10.00), (4, 2, 'a', 10.00);
INSERT INTO stock VALUES (1, 2, 'B'), (5, 3, 'ab'), (1, 2, 'B');
INSERT INTO sites VALUES (1, 2, 2, 2), (1, 1, 3, NULL);
INSERT INTO notes VALUES (1, 2, 3, 2), (3, -1, 0, 2), (2, 2, 1, 0);
-- view v1
WITH w1 AS (SELECT nid, sid, u, w FROM notes WHERE sid IS NOT NULL) SELECT w, u, min(nid) AS c1, max(sid) AS c2 FROM w1 GROUP BY w, u;
-- view v2
SELECT k, max(k) AS c1 FROM items GROUP BY k;
-- view v3
SELECT r1.sid, r1.k, r1.z FROM sites AS r1 WHERE EXISTS(SELECT 1 FROM sites AS r2 WHERE ((r2.z IS NULL) OR ((r2.y = 3) OR (r2.y > 1))) AND r2.sid = r1.sid);
-- view v4
WITH w1 AS (SELECT stock.id, stock.k, stock.s FROM stock) SELECT r2.id, r2.k, r2.s FROM w1 AS r2 WHERE coalesce((r2.k = 0), (NOT ((r2.k > 2)))) AND EXISTS(SELECT 1 FROM w1 AS r3 WHERE r3.k <> 3 AND r3.k = r2.k);
-- step
-- skip: v1, v3, v4
UPDATE items SET k = NULL WHERE id = 1;
-- step
-- skip: v2, v3, v4
INSERT INTO notes VALUES (6, 2, 2, -1);
-- step
-- skip: v1
BEGIN;
UPDATE stock SET id = 6 WHERE id = 1;
SAVEPOINT p;
DELETE FROM stock WHERE id = 6;
-- step
-- skip: v1, v2, v3
UPDATE stock SET s = 'B' WHERE id = 5;
-- step
-- skip: v2, v4
DELETE FROM stock WHERE id = 5;
RELEASE p;
INSERT INTO sites VALUES (1, 3, 0, 2);
-- step
-- skip: v1, v4
COMMIT;
UPDATE items SET k = NULL WHERE id = 4;
-- step
-- skip: v2, v3, v4
INSERT INTO notes VALUES (4, 3, NULL, 1);
-- step
-- skip: v1, v2, v4
INSERT INTO sites VALUES (4, 1, 1, 0), (1, 0, 3, 3), (4, 6, 2, 3);
-- step
-- skip: v1, v4
BEGIN;
DELETE FROM items WHERE id = 1;
WITH written1 AS (UPDATE items SET id = 8 WHERE s = 'a' RETURNING 1), written2 AS (INSERT INTO items VALUES (NULL, 3, 'b', -1.50) RETURNING 1), written3 AS (DELETE FROM sites WHERE sid = 1 AND k = 0 RETURNING 1) DELETE FROM items WHERE id = 3;
-- step
-- refresh
ROLLBACK;
-- step
-- skip: v1, v2, v4
INSERT INTO sites VALUES (9, 2, 1, 1), (2, 8, 0, NULL);
-- step
-- skip: v2, v3, v4
UPDATE notes SET sid = NULL WHERE nid = 6;
-- step
-- skip: v2, v3
INSERT INTO notes VALUES (9, 2, 2, 2);
-- step
-- skip: v2, v3, v4
UPDATE notes SET nid = 8 WHERE nid = 6;
UPDATE items SET id = NULL WHERE id = 4;
-- step
-- skip: v1, v3, v4
UPDATE items SET k = -1 WHERE id = 2;
-- step
-- skip: v1, v2, v3
UPDATE items SET id = 4 WHERE id IS NULL;
-- step
-- skip: v1, v2, v3
UPDATE items SET id = 9 WHERE id = 3;
-- step
-- skip: v2, v3, v4
UPDATE notes SET sid = NULL WHERE nid BETWEEN 1 AND 3;
-- step
-- skip: v1
UPDATE items SET s = NULL WHERE s = 'ab';
BEGIN;
DELETE FROM notes WHERE nid = 3;
SAVEPOINT p;
INSERT INTO sites VALUES (2, 2, 3, NULL);
-- step
ROLLBACK TO p;
UPDATE notes SET u = 2 WHERE u = 1;
-- step
-- skip: v1, v2, v3
COMMIT;
-- step
-- skip: v2, v3, v4
UPDATE sites SET y = NULL WHERE sid = 9 AND k = 2;
INSERT INTO sites VALUES (10, 0, -1, 2);
INSERT INTO items VALUES (7, -1, 'a', NULL);
-- step
-- skip: v2, v3, v4
BEGIN;
DELETE FROM notes WHERE nid = 4;
-- step
-- skip: v1, v3, v4
DELETE FROM sites WHERE sid = 10 AND k = 0;
UPDATE notes SET u = NULL WHERE nid = 8;
COMMIT;
INSERT INTO notes VALUES (3, NULL, 2, 0);
UPDATE items SET k = NULL, s = 'ab' WHERE id = 7;
INSERT INTO items VALUES (7, -1, 'a', 1.00);
UPDATE notes SET w = 3 WHERE u = 3;
