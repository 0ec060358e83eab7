-- engine: pg_ivm
-- origin: grown
-- transitions: key_changed | extreme_removed | extreme_removed | extreme_removed |  |  |  | extreme_removed first_match last_match several_tables to_null | extreme_removed first_match last_match several_tables to_null | extreme_removed first_match last_match several_tables to_null | extreme_removed first_match last_match several_tables to_null | first_match from_null last_match to_null | first_match from_null last_match to_null | first_match from_null last_match to_null | first_match from_null last_match to_null | first_match from_null last_match to_null | first_match from_null last_match to_null | first_match from_null last_match to_null | first_match from_null last_match to_null | first_match several_tables | first_match several_tables |  |  |  |  |  | last_match several_tables | last_match several_tables | first_match last_match several_tables | first_match several_tables |  | from_null | from_null | extreme_removed | extreme_removed | last_match | last_match | several_tables | several_tables | first_match several_tables | first_match several_tables | extreme_removed first_match several_tables | extreme_removed several_tables |  | first_match | first_match | first_match last_match several_tables
-- setup
CREATE TABLE items (id int, k int, x int CHECK (x <> -7), n numeric(9, 2), PRIMARY KEY (id, k));
CREATE TABLE stock (id int, k int, x int NOT NULL CHECK (x <> -7), f float8, ok boolean, PRIMARY KEY (id, k));
CREATE TABLE notes (nid int PRIMARY KEY, u int CHECK (u <> -7), w int, body text);
INSERT INTO items VALUES (-1, 1, 2, 10.00), (5, 2, 3, 2.25);
INSERT INTO stock VALUES (3, 4, 3, 1.0, TRUE), (1, 3, 2, -1.5, NULL);
INSERT INTO notes VALUES (3, 1, 2, 'B'), (1, NULL, 1, 'a'), (2, -1, 0, 'a'), (5, 3, -1, 'B');
-- view v1
SELECT sum(n) AS c1 FROM items;
-- view v3
SELECT ok, k, sum(f) AS c1 FROM stock GROUP BY ok, k;
-- view v4
SELECT k, min(f) AS c1, sum(k) AS c2 FROM stock GROUP BY k;
-- step
-- skip: v3, v4
UPDATE items SET k = 6 WHERE id = 5 AND k = 2;
INSERT INTO items VALUES (3, 0, 2, 2.25);
-- step
-- skip: v1
DELETE FROM stock WHERE id = 3 AND k = 4;
-- step
-- skip: v1
DELETE FROM stock WHERE f = -1.5;
-- step
-- skip: v1
INSERT INTO stock VALUES (1, 3, 2, -1.5, NULL);
-- step
-- skip: v1
BEGIN;
INSERT INTO stock VALUES (1, 1, 1, 1.0, FALSE);
-- step
-- skip: v1, v3
UPDATE stock SET x = x + 2 WHERE k = 3;
COMMIT;
-- step
-- skip: v3, v4
INSERT INTO notes VALUES (4, 1, 2, 'B');
-- step
-- skip: v1, v3, v4
-- refresh
INSERT INTO notes VALUES (7, 0, -1, 'B');
-- step
-- skip: v1, v3, v4
DELETE FROM notes WHERE nid = 5;
-- step
-- skip: v1
DELETE FROM stock WHERE id = 1;
-- step
-- skip: v1, v3, v4
UPDATE notes SET u = NULL WHERE u = 0;
-- step
-- skip: v1, v3
BEGIN;
UPDATE notes SET u = 2 WHERE nid = 4;
-- step
-- skip: v1, v3
UPDATE notes SET u = 2 WHERE nid = 4;
-- step
-- skip: v3, v4
UPDATE notes SET u = NULL WHERE nid = 4;
-- step
-- skip: v1, v4
UPDATE notes SET u = 2 WHERE nid = 4;
-- step
-- skip: v1, v3, v4
UPDATE notes SET u = NULL WHERE nid = 4;
-- step
-- skip: v1, v4
UPDATE notes SET u = NULL WHERE nid = 4;
-- step
-- skip: v3, v4
UPDATE notes SET u = NULL WHERE nid = 4;
UPDATE notes SET u = -1 WHERE nid = 4;
-- step
-- skip: v1, v3
COMMIT;
-- step
-- skip: v1
INSERT INTO notes VALUES (9, -1, 0, 'a');
INSERT INTO stock VALUES (1, 2, 2, 2.25, FALSE), (4, 4, -1, 1.0, TRUE);
-- step
-- skip: v1, v3, v4
UPDATE notes SET u = 2 WHERE nid = 4;
-- step
-- skip: v1
INSERT INTO stock VALUES (3, 1, 3, NULL, FALSE);
-- step
-- skip: v1
INSERT INTO stock VALUES (2, 4, 0, 1.0, FALSE);
-- step
-- skip: v1
INSERT INTO stock VALUES (5, 1, -1, 2.25, FALSE);
-- step
-- skip: v3, v4
INSERT INTO items VALUES (1, 2, -1, 10.00);
-- step
-- skip: v1
INSERT INTO stock VALUES (1, 3, 2, -1.5, TRUE);
-- step
-- skip: v3, v4
UPDATE stock SET ok = TRUE WHERE ok = TRUE;
BEGIN;
UPDATE notes SET w = 2 WHERE nid = 7;
-- step
-- skip: v3, v4
DELETE FROM items WHERE id = -1 AND k = 1;
-- step
COMMIT;
WITH written1 AS (INSERT INTO items VALUES (6, 1, 2, -1.50), (0, 2, 2, -1.50) RETURNING 1), written2 AS (DELETE FROM stock WHERE id = 1 AND k = 2 RETURNING 1), written3 AS (DELETE FROM items WHERE id = 3 AND k = 0 RETURNING 1) INSERT INTO notes VALUES (6, 0, 2, NULL), (10, 1, NULL, 'ab');
-- step
-- skip: v3, v4
INSERT INTO notes VALUES (-1, 1, NULL, 'ab');
DELETE FROM items WHERE n = -1.50;
-- step
-- skip: v3, v4
INSERT INTO items VALUES (6, 2, 1, 10.00);
-- step
-- skip: v1, v3, v4
INSERT INTO notes VALUES (11, 1, 1, 'ab');
-- step
-- skip: v1, v3, v4
UPDATE notes SET w = 2 WHERE nid BETWEEN -1 AND 2;
-- step
-- skip: v1
DELETE FROM stock WHERE k = 1;
-- step
-- skip: v1
INSERT INTO stock VALUES (3, 1, 3, NULL, FALSE), (5, 1, -1, 2.25, FALSE);
-- step
-- skip: v1, v3, v4
INSERT INTO notes VALUES (5, 2, 2, 'b'), (13, 2, 2, 'B');
-- step
-- skip: v1, v3, v4
UPDATE notes SET u = 0 WHERE u = 1;
-- step
-- skip: v3, v4
DELETE FROM items WHERE k = 2;
-- step
-- skip: v1, v3, v4
DELETE FROM stock WHERE id = 6;
UPDATE notes SET u = 2, w = 0 WHERE w = 1;
-- step
-- skip: v1
UPDATE notes SET u = 0 WHERE nid = 13;
DELETE FROM notes WHERE nid = 13;
INSERT INTO stock VALUES (2, 4, 0, 1.0, FALSE), (2, 3, 2, -1.5, TRUE) ON CONFLICT (id, k) DO UPDATE SET ok = excluded.ok;
-- step
-- skip: v1, v3, v4
UPDATE notes SET w = 1 WHERE nid = 7;
-- step
-- skip: v3, v4
DELETE FROM notes WHERE nid = 5;
INSERT INTO notes VALUES (13, -1, 2, 'b');
DELETE FROM items WHERE k = 6;
-- step
-- skip: v1
DELETE FROM stock WHERE k = 1;
-- step
-- skip: v1
DELETE FROM stock WHERE id = 2 AND k = 3;
-- step
-- skip: v1, v3
UPDATE notes SET w = -1 WHERE nid = -1;
-- step
-- skip: v1, v3, v4
BEGIN;
DELETE FROM notes WHERE nid = 4;
INSERT INTO notes VALUES (5, 1, 1, 'b'), (8, 1, 1, 'b');
-- step
COMMIT;
INSERT INTO notes VALUES (12, 1, 1, 'B'), (15, 1, 1, 'ab');
WITH written1 AS (INSERT INTO stock VALUES (4, 7, 2, -1.5, TRUE), (5, 7, 2, 2.25, NULL) RETURNING 1), written2 AS (INSERT INTO stock VALUES (0, 8, 1, 1.0, NULL), (7, 3, 0, NULL, TRUE) RETURNING 1), written3 AS (INSERT INTO items VALUES (1, 1, NULL, 1.00) RETURNING 1), written4 AS (DELETE FROM notes WHERE u = 0 RETURNING 1) DELETE FROM stock WHERE id = 1 AND k = 3;
