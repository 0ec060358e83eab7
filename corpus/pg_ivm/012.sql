-- engine: pg_ivm
-- origin: grown
-- transitions: |  | first_match |  |  | first_match several_tables | first_match several_tables |  |  | extreme_removed first_match several_tables | extreme_removed first_match several_tables | extreme_removed first_match several_tables |  | several_tables to_null | several_tables to_null |  | last_match |  | several_tables | several_tables | several_tables |  |  | to_null | to_null | to_null | to_null | last_match | to_null |  |  | first_match several_tables | first_match several_tables | last_match several_tables | last_match several_tables | first_match | first_match | first_match last_match | first_match last_match | several_tables to_null | from_null | from_null |  |  | extreme_removed last_match | last_match several_tables | last_match several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2));
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE notes (nid int, sid int, u int, w int, tag text, body text);
INSERT INTO items VALUES (2, 2, -1, 'b', 0.50), (4, -1, 2, 'a', 1.00), (1, 0, 1, NULL, 1.00);
INSERT INTO stock VALUES (3, NULL, NULL, 'a'), (5, 3, 0, 'a');
INSERT INTO notes VALUES (4, 3, 0, 1, NULL, 'B'), (-1, 0, NULL, 1, 'b', 'a'), (5, -1, -1, 1, 'b', 'a'), (6, 1, 2, 0, 'B', 'b'), (8, 2, 0, 3, NULL, 'ab'), (7, 1, 2, 0, 'b', 'b'), (4, 3, 0, 1, NULL, 'B');
-- view v1
SELECT min(w) AS c1 FROM (SELECT w FROM notes WHERE nid > 2) AS r2 WHERE w <= 1;
-- view v2
SELECT * FROM (SELECT tag, body FROM notes) AS r2;
-- view v3
SELECT id FROM stock;
-- view v4
SELECT x, s FROM stock AS r1 JOIN notes AS r2 ON id = nid;
-- view v5
SELECT nid, sid, u FROM notes WHERE (sid < u) IS DISTINCT FROM ((u + 2) <> 2);
-- view v6
SELECT x, min(k) AS c1 FROM items GROUP BY x;
-- step
-- skip: v1, v2, v4, v5
DELETE FROM stock WHERE id = 3;
-- step
-- skip: v2, v4, v6
INSERT INTO stock VALUES (3, NULL, NULL, 'a');
-- step
-- skip: v1, v3, v6
INSERT INTO notes VALUES (3, 2, 2, 1, 'B', 'ab');
-- step
-- skip: v2, v3, v4, v5, v6
INSERT INTO items VALUES (6, 2, 1, 'a', NULL);
UPDATE notes SET w = -1 WHERE w = 1;
-- step
-- skip: v1, v3, v4, v5, v6
-- refresh
-- step
-- skip: v1, v2, v5
UPDATE items SET k = 1 WHERE id = 6;
INSERT INTO stock VALUES (4, 1, 0, 'B');
-- step
-- skip: v1, v3, v4, v5, v6
UPDATE notes SET body = 'ab' WHERE nid = 5;
-- step
-- skip: v1, v2, v4, v5, v6
DELETE FROM items WHERE id = 6;
INSERT INTO stock VALUES (1, 2, 0, 'B');
-- step
-- skip: v1, v2, v3, v5, v6
UPDATE stock SET x = 1 WHERE id = 4;
-- step
-- skip: v1, v3, v6
UPDATE notes SET w = w + 1 WHERE nid = 8;
COPY notes FROM STDIN (FORMAT csv);
-- copy: 1,3,2,1,"ab","a"
-- step
-- skip: v1, v2, v3, v4, v5
DELETE FROM items WHERE id = 1;
-- step
-- skip: v1, v3, v4, v5
INSERT INTO items VALUES (1, 0, 3, NULL, 1.00);
-- step
-- skip: v1, v3, v4
UPDATE notes SET nid = 2, u = -1 WHERE nid = 7;
-- step
-- skip: v1, v6
INSERT INTO notes VALUES (4, NULL, 0, 1, 'b', 'B');
-- step
-- skip: v1, v2, v3, v5, v6
UPDATE stock SET x = NULL WHERE id = 5;
-- step
-- skip: v3, v5, v6
INSERT INTO notes VALUES (3, 0, 3, -1, 'b', 'ab');
-- step
-- skip: v1, v3, v6
DELETE FROM notes WHERE nid = 4;
-- step
-- skip: v1, v3, v4, v5, v6
DELETE FROM notes WHERE nid = -1;
-- step
-- skip: v1, v2, v3, v4
UPDATE items SET k = k WHERE id = 2;
BEGIN;
INSERT INTO items VALUES (6, 0, 0, 'a', 2.25), (7, NULL, NULL, 'b', 1.00), (-1, 0, 1, 'ab', 10.00), (3, 1, 1, 'a', 10.00);
-- step
-- skip: v1, v3, v6
INSERT INTO notes VALUES (3, 1, 1, 0, 'b', 'B');
-- step
-- skip: v2, v3, v4, v5, v6
COMMIT;
-- step
-- skip: v1, v3, v4, v6
DELETE FROM notes WHERE nid = 2;
-- step
-- skip: v1, v4
INSERT INTO notes VALUES (2, 1, -1, 0, 'b', 'b');
-- step
-- skip: v1, v3, v4, v5, v6
UPDATE notes SET tag = NULL WHERE nid = 3;
-- step
-- skip: v1, v3, v6
COPY notes FROM STDIN (FORMAT csv);
-- copy: 3,0,1,,"b","b"
-- copy: 3,1,1,1,"B","a"
-- step
-- skip: v1, v2, v3, v4, v5
UPDATE items SET s = s WHERE id = 2;
UPDATE notes SET w = NULL WHERE u = 1;
-- step
-- skip: v1, v4, v5, v6
INSERT INTO notes VALUES (2, 2, 3, 0, 'a', 'B'), (10, NULL, NULL, 1, NULL, 'B');
-- step
-- skip: v1, v2, v5, v6
DELETE FROM stock WHERE id = 3;
-- step
-- skip: v1, v2, v3, v4, v6
UPDATE stock SET k = NULL WHERE x IS NULL;
-- step
-- skip: v2, v5, v6
DELETE FROM stock WHERE x = 1;
-- step
-- skip: v1, v2, v4, v5, v6
INSERT INTO stock VALUES (4, 1, 1, 'B');
-- step
-- skip: v1, v3, v4
DELETE FROM notes WHERE nid = 3;
-- step
-- skip: v1, v2, v5, v6
INSERT INTO stock VALUES (6, 0, NULL, NULL), (7, 2, NULL, 'B'), (8, 1, NULL, 'ab'), (2, -1, NULL, 'B');
-- step
-- skip: v1, v2, v4, v5, v6
INSERT INTO stock VALUES (3, 1, 1, 'B');
-- step
-- skip: v1, v2, v3, v6
UPDATE notes SET sid = 2, nid = 11 WHERE w = 0;
-- step
-- skip: v1, v3, v4, v6
DELETE FROM notes WHERE nid = 11;
-- step
-- skip: v1, v3, v6
INSERT INTO notes VALUES (2, 2, 3, 2, NULL, 'ab'), (4, 0, 1, 1, NULL, 'ab'), (3, NULL, -1, 2, NULL, NULL), (1, -1, 2, 2, NULL, 'b');
-- step
-- skip: v1, v3, v5
DELETE FROM notes WHERE nid = 2;
-- step
-- skip: v1, v3, v5, v6
INSERT INTO notes VALUES (2, 1, 3, 2, NULL, 'ab');
-- step
-- skip: v1, v2, v3
UPDATE items SET s = NULL WHERE id = 2;
UPDATE notes SET sid = sid + 1 WHERE nid = 5;
-- step
-- skip: v1, v3, v5, v6
INSERT INTO notes VALUES (4, 0, 1, 1, NULL, 'ab');
-- step
-- skip: v1, v4, v5, v6
UPDATE notes SET tag = 'B' WHERE tag IS NULL;
-- step
-- skip: v1, v2, v3, v4, v5
DELETE FROM items WHERE k = 0;
-- step
-- skip: v1, v2, v3, v4, v5
INSERT INTO items VALUES (1, 0, 3, NULL, 1.00), (6, 0, 0, 'a', 2.25), (-1, 0, 1, 'ab', 10.00);
-- step
-- skip: v3, v6
DELETE FROM notes WHERE nid BETWEEN 5 AND 10;
-- step
-- skip: v3, v4, v5, v6
UPDATE stock SET s = 'B' WHERE id = 5;
-- step
-- skip: v1, v3, v6
DELETE FROM notes WHERE nid = 3;
