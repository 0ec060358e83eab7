-- engine: pg_ivm
-- origin: grown
-- transitions: | last_match | first_match several_tables to_null | first_match several_tables to_null | first_match several_tables to_null | first_match several_tables to_null | last_match | from_null | several_tables |  | to_null | last_match several_tables | last_match several_tables | last_match several_tables |  | first_match | last_match to_null | first_match last_match | first_match from_null several_tables | first_match from_null several_tables | first_match rollback several_tables | first_match rollback several_tables | first_match rollback several_tables |  | several_tables | several_tables | first_match last_match | first_match last_match | first_match several_tables | first_match several_tables | first_match several_tables |  | first_match several_tables to_null | first_match several_tables to_null | to_null | to_null | to_null | from_null | last_match several_tables | last_match several_tables |  | last_match | several_tables to_null | several_tables to_null | last_match several_tables | last_match several_tables | last_match several_tables |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2));
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int, city text, rent numeric(9, 2), big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int, tag text, body text);
INSERT INTO items VALUES (2, 3, 1, 'ab', -1.50), (4, NULL, 1, 'a', 0.50), (1, -1, 2, 'ab', NULL);
INSERT INTO stock VALUES (2, 3, NULL, 'B', FALSE), (4, 3, 3, 'b', FALSE), (6, 3, 0, NULL, TRUE), (3, 2, 3, 'a', FALSE);
INSERT INTO sites VALUES (1, 2, 2, 2, 'B', -1.50, 3), (3, 3, 2, NULL, 'b', NULL, 2), (4, 1, 2, -1, NULL, 0.00, 0), (5, -1, 2, -1, 'B', NULL, 3);
INSERT INTO notes VALUES (1, 2, 3, -1, NULL, 'B'), (5, 2, 2, NULL, 'ab', 'b'), (4, -1, NULL, 3, NULL, 'b');
-- view v1
SELECT s, x, min(s) AS c1 FROM stock GROUP BY s, x;
-- view v2
SELECT c3, c4, c5, c6, CASE WHEN (c3 > 2) THEN c4 ELSE 1 END AS c7 FROM (SELECT u, w, CAST(sid AS text) AS c1, CASE WHEN ((w = nid) = TRUE) THEN body ELSE tag END AS c2 FROM notes) AS r2(c3, c4, c5, c6) WHERE c4 < c3;
-- view v4
SELECT city, sum(k) AS c1 FROM sites GROUP BY city;
-- view v5
WITH w1 AS (SELECT k, s, n FROM items WHERE s < 'b') SELECT k, sum(n) AS c1 FROM w1 WHERE CAST(n AS text) < s GROUP BY k;
-- view v6
SELECT r1.y, r1.big, r3.big AS c1, r1.z, r2.sid, r2.body, r3.city FROM sites AS r1 JOIN (notes AS r2 LEFT JOIN sites AS r3 ON r2.body = r3.city) ON r1.y = r2.sid;
-- step
-- skip: v1, v5
UPDATE sites SET z = 1 WHERE sid = 1;
-- step
-- skip: v2, v6
DELETE FROM items WHERE id = 2;
-- step
-- skip: v1, v2, v5
DELETE FROM sites WHERE sid = 4;
-- step
-- skip: v1, v2, v4, v5
UPDATE sites SET y = NULL WHERE sid = 1;
-- step
-- skip: v1, v2, v4, v5
INSERT INTO sites VALUES (2, 0, -1, 2, 'b', 0.50, 2);
-- step
-- skip: v1, v2, v4, v5
INSERT INTO notes VALUES (7, 2, NULL, -1, 'ab', 'b');
-- step
-- skip: v1, v2, v4, v5
DELETE FROM sites WHERE sid = 2;
-- step
-- skip: v1, v2, v4, v6
UPDATE items SET n = 0.50 WHERE id = 1;
-- step
-- skip: v1, v2, v5, v6
UPDATE notes SET w = w + 2 WHERE nid = 4;
INSERT INTO stock VALUES (8, 3, 3, 'b', FALSE);
-- step
-- skip: v1, v2, v4, v6
MERGE INTO stock USING (VALUES (CAST(4 AS int), CAST(3 AS int), CAST(NULL AS int), CAST('b' AS text), CAST(FALSE AS boolean)), (5, NULL, NULL, 'B', FALSE)) AS new_rows(id, k, x, s, ok) ON stock.id = new_rows.id WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.s, new_rows.ok);
-- step
-- skip: v1, v2, v4, v6
UPDATE items SET s = NULL WHERE id = 4;
-- step
-- skip: v1, v2, v5
INSERT INTO sites VALUES (-1, NULL, 1, 0, 'a', 10.00, NULL);
-- step
-- skip: v1, v2, v5
INSERT INTO sites VALUES (-1, NULL, 1, 0, 'b', 10.00, NULL), (6, 1, 2, 2, 'b', 1.00, 2) ON CONFLICT (sid) DO NOTHING;
-- step
-- skip: v1, v4, v5
DELETE FROM notes WHERE nid = 1;
-- step
-- skip: v1, v4, v5
INSERT INTO notes VALUES (6, 2, 1, 0, NULL, NULL);
-- step
-- skip: v2, v6
INSERT INTO stock VALUES (4, 0, -1, 'ab', FALSE);
-- step
-- skip: v1, v2, v4, v5
UPDATE sites SET y = NULL WHERE y = 2;
-- step
-- skip: v1, v2, v4, v5
DELETE FROM notes WHERE body = 'b';
INSERT INTO notes VALUES (5, 2, 2, NULL, 'ab', 'b'), (4, -1, NULL, 5, NULL, 'b'), (7, 2, NULL, -1, 'ab', 'b');
-- step
-- skip: v1, v4, v5
INSERT INTO notes VALUES (3, 1, 3, 0, 'ab', 'a');
-- step
-- skip: v1, v2, v6
UPDATE sites SET z = 2 WHERE y IS NULL;
UPDATE stock SET ok = TRUE WHERE id BETWEEN 4 AND 5;
-- step
-- skip: v1, v2, v5, v6
BEGIN;
DELETE FROM sites WHERE sid = 3;
-- step
-- skip: v1, v2, v5
INSERT INTO sites VALUES (3, 3, NULL, 2, 'b', NULL, 2);
-- step
ROLLBACK;
WITH written1 AS (INSERT INTO items VALUES (6, NULL, NULL, 'B', 0.00) RETURNING 1), written2 AS (INSERT INTO stock VALUES (1, 1, NULL, 'ab', NULL) RETURNING 1), written3 AS (DELETE FROM items WHERE id = 4 RETURNING 1), written4 AS (DELETE FROM stock WHERE id = 5 RETURNING 1), written5 AS (INSERT INTO notes VALUES (-1, NULL, 2, 2, 'b', 'B') RETURNING 1) INSERT INTO sites VALUES (0, 2, NULL, 2, 'b', 0.50, 2);
-- step
-- skip: v1, v4
INSERT INTO notes VALUES (2, 2, 3, 0, 'a', 'b');
-- step
-- skip: v1, v2, v5, v6
INSERT INTO sites VALUES (2, -1, 0, 3, 'b', 0.50, 2);
-- step
-- skip: v1, v2, v4, v5
INSERT INTO notes VALUES (1, 1, 0, NULL, 'a', 'b');
-- step
-- skip: v1, v5
DELETE FROM sites WHERE city = 'a';
-- step
-- skip: v2, v5
INSERT INTO sites VALUES (-1, NULL, 1, 0, 'a', 10.00, NULL);
-- step
-- skip: v1, v5
INSERT INTO sites VALUES (9, 2, 2, NULL, 'b', 1.00, -1);
-- step
-- skip: v1, v2, v4, v5
DELETE FROM notes WHERE nid = 5;
-- step
-- skip: v1, v2, v5
INSERT INTO sites VALUES (11, 1, NULL, 2, 'b', 1.00, 2);
-- step
-- fails
INSERT INTO stock VALUES (-1, -1, NULL, 'ab', TRUE), (0, 3, NULL, 'b', TRUE), (1, 1, NULL, 'ab', NULL);
-- step
-- skip: v1, v2, v4, v5
INSERT INTO notes VALUES (9, 0, 1, 2, 'b', 'b');
-- step
-- skip: v1, v2, v4, v5, v6
UPDATE stock SET k = NULL WHERE id = 6;
-- step
-- skip: v1, v2, v4, v5, v6
UPDATE stock SET ok = NULL WHERE id = 8;
-- step
-- skip: v2, v4, v6
DELETE FROM stock WHERE id = 1;
-- step
-- skip: v2, v4, v5, v6
UPDATE stock SET s = 'B' WHERE id = 4;
-- step
-- skip: v1, v2, v4, v5
UPDATE sites SET y = 1 WHERE y IS NULL;
-- step
-- skip: v1, v2, v4, v5
UPDATE sites SET z = -1 WHERE sid = 3;
-- step
-- skip: v2, v4, v5, v6
DELETE FROM stock WHERE id = 4;
-- step
-- skip: v1, v2, v4, v6
UPDATE items SET s = 'b' WHERE s = 'B';
-- step
-- skip: v1, v4, v5
DELETE FROM notes WHERE body = 'b';
-- step
-- skip: v1, v2, v5
COPY sites FROM STDIN (FORMAT csv);
-- copy: 12,2,1,-1,"a",1.00,1
-- copy: 8,-1,,-1,"ab",2.25,2
-- copy: 13,,2,2,,0.50,
-- step
-- skip: v1, v2, v4, v6
UPDATE items SET k = NULL WHERE id = 1;
-- step
-- skip: v1, v2, v5, v6
DELETE FROM notes WHERE nid = -1;
-- step
-- skip: v1, v2, v4, v5, v6
DELETE FROM items WHERE id = 6;
-- step
-- skip: v1, v2, v5, v6
INSERT INTO sites VALUES (4, 2, 3, NULL, NULL, 0.00, NULL);
-- step
-- skip: v1, v2, v5
INSERT INTO sites VALUES (16, 2, NULL, 1, 'a', 2.25, 3);
