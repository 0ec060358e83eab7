-- engine: pg_ivm
-- origin: grown
-- transitions: |  |  | extreme_removed to_null |  | first_match last_match | first_match last_match |  | last_match |  | several_tables | several_tables | first_match several_tables | first_match several_tables |  | extreme_removed last_match several_tables | extreme_removed last_match several_tables | extreme_removed last_match several_tables | first_match from_null several_tables | first_match from_null several_tables | to_null | last_match |  | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables to_null | from_null last_match several_tables | from_null last_match several_tables | from_null last_match several_tables | first_match from_null last_match several_tables |  |  | last_match several_tables truncate |  |  |  | first_match |  | first_match | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match several_tables | first_match several_tables | last_match several_tables | last_match several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2));
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, w int);
INSERT INTO items VALUES (4, NULL, 1, 'b', -1.50), (1, 1, 1, NULL, NULL), (2, 3, 1, 'a', 0.50);
INSERT INTO stock VALUES (4, 0, 1, 'a'), (1, 1, -1, NULL), (3, -1, 3, 'ab'), (7, 1, 2, 'b'), (6, 0, 3, 'ab');
INSERT INTO sites VALUES (4, 1, 2, 1), (1, -1, 3, 0), (5, -1, 4, 1), (2, 2, 2, NULL);
INSERT INTO notes VALUES (4, 1, 4), (2, 1, 4);
-- view v1
SELECT id, 2 AS c1 FROM stock;
-- view v2
SELECT min(r1.s) AS c2, min(r1.n) AS c4, avg(r1.id) AS c5 FROM items AS r1 CROSS JOIN generate_series(1, 2) AS r2(c1);
-- view v4
SELECT avg(r3.nid) AS c1 FROM (SELECT r1.nid FROM notes AS r1 CROSS JOIN stock AS r2) AS r3 WHERE r3.nid <= 1 AND r3.nid = 2;
-- view v5
SELECT stock.s FROM stock JOIN sites ON stock.k = sites.big, notes WHERE sites.y = notes.nid;
-- view v6
SELECT r1.nid, r1.w, r2.k, r3.y FROM notes AS r1 JOIN items AS r2 ON r1.sid = r2.x AND r1.w = r2.id JOIN sites AS r3 ON r2.x = r3.sid;
-- step
-- skip: v2, v4, v5, v6
INSERT INTO stock VALUES (9, 2, NULL, 'a');
-- step
-- skip: v2, v4, v6
DELETE FROM stock WHERE id = 7;
-- step
-- skip: v2, v4, v5, v6
INSERT INTO stock VALUES (8, NULL, 2, 'a');
-- step
-- skip: v1, v4, v5, v6
UPDATE items SET s = NULL WHERE id = 2;
-- step
-- skip: v1, v2, v4, v5
UPDATE stock SET s = 'a' WHERE id BETWEEN 6 AND 9;
-- step
-- skip: v2, v4, v6
DELETE FROM stock WHERE s = 'a';
-- step
-- skip: v2, v5
INSERT INTO stock VALUES (4, 0, 1, 'a'), (6, 0, 3, 'a'), (9, 2, NULL, 'a'), (8, NULL, 2, 'a');
-- step
-- skip: v1, v4, v5
INSERT INTO notes VALUES (5, 1, 4);
-- step
-- skip: v1, v2, v4, v5
UPDATE notes SET w = w + 2 WHERE sid = 1;
-- step
-- skip: v1, v2
UPDATE notes SET w = w WHERE nid = 4;
-- step
-- skip: v1, v2
UPDATE stock SET s = 'a' WHERE id = 3;
-- step
-- skip: v1, v2, v4, v5, v6
DELETE FROM notes WHERE nid = 5;
-- step
-- skip: v1, v2, v4
INSERT INTO notes VALUES (3, 1, 4);
-- step
-- skip: v2, v4
INSERT INTO stock VALUES (7, 0, NULL, 'B');
-- step
-- skip: v2, v4, v6
INSERT INTO stock VALUES (5, 1, 1, 'B');
-- step
-- skip: v1, v5, v6
UPDATE items SET n = 1.00 WHERE id = 4;
-- step
-- skip: v1, v2, v4, v5
UPDATE notes SET sid = -1 WHERE sid = 1;
-- step
-- skip: v1, v2, v4, v6
UPDATE stock SET k = 0 WHERE id = 9;
-- step
-- skip: v1, v2, v4, v5, v6
WITH written1 AS (INSERT INTO notes VALUES (1, 1, 3), (5, 2, 1) RETURNING 1), written2 AS (UPDATE items SET x = 3 WHERE id = 2 RETURNING 1), written3 AS (INSERT INTO notes VALUES (8, NULL, -1) RETURNING 1) UPDATE items SET k = 1 WHERE id = 4;
-- step
-- skip: v1, v2, v4, v6
UPDATE stock SET x = 0, s = 'b' WHERE id = 4;
-- step
-- skip: v1, v2, v4, v6
UPDATE stock SET k = NULL WHERE id = 4;
-- step
-- skip: v1, v2, v4, v6
DELETE FROM sites WHERE sid = 1;
-- step
-- skip: v1, v4, v5, v6
INSERT INTO items VALUES (7, 1, NULL, 'ab', 1.00);
-- step
-- skip: v1, v4, v5, v6
INSERT INTO items VALUES (8, 2, 2, 'a', 2.25);
-- step
-- skip: v1, v4, v5, v6
INSERT INTO items VALUES (5, NULL, -1, 'a', 2.25), (3, NULL, NULL, 'ab', 10.00), (0, NULL, 0, 'a', 10.00), (6, NULL, 0, 'b', NULL);
-- step
-- skip: v1, v4, v6
UPDATE sites SET y = 8 WHERE y = 4;
UPDATE notes SET w = NULL WHERE w = 6;
-- step
-- skip: v2, v4, v5, v6
BEGIN;
DELETE FROM stock WHERE id = 9;
-- step
-- skip: v2, v5, v6
DELETE FROM sites WHERE sid = 2;
UPDATE notes SET w = 1 WHERE nid = 4;
-- step
-- skip: v1, v2, v4, v5, v6
DELETE FROM notes WHERE nid = 4;
-- step
-- skip: v4, v6
COMMIT;
WITH written1 AS (UPDATE stock SET s = 'ab' WHERE id = 6 RETURNING 1), written2 AS (DELETE FROM items WHERE id = 5 RETURNING 1), written3 AS (INSERT INTO stock VALUES (2, 1, 2, 'ab'), (0, NULL, NULL, NULL) RETURNING 1) INSERT INTO sites VALUES (1, 2, 2, 1), (3, -1, 1, 3);
-- step
-- skip: v2, v4, v5, v6
DELETE FROM stock WHERE id = 4;
-- step
-- skip: v2, v4, v5, v6
INSERT INTO stock VALUES (4, NULL, 0, 'b');
-- step
-- skip: v2, v4, v6
TRUNCATE stock, notes;
-- step
-- skip: v1, v4, v5, v6
UPDATE sites SET y = 1 WHERE sid = 1;
-- step
-- skip: v2, v4, v6
INSERT INTO stock VALUES (2, 2, NULL, 'a');
-- step
-- skip: v2, v4, v5, v6
-- refresh
DELETE FROM stock WHERE s = 'a';
-- step
-- skip: v1, v2, v4, v5, v6
INSERT INTO notes VALUES (2, 2, 1), (1, 3, 1), (3, NULL, 1), (0, NULL, 1);
-- step
-- skip: v2, v6
INSERT INTO stock VALUES (2, 0, NULL, 'a');
-- step
-- skip: v1, v2, v4, v5, v6
BEGIN;
UPDATE items SET x = 5 WHERE id = 0;
-- step
-- skip: v1, v4, v5
COMMIT;
DELETE FROM items WHERE id = 8;
-- step
-- skip: v1, v4, v5, v6
UPDATE stock SET s = NULL WHERE id = 2;
INSERT INTO items VALUES (4, 2, 1, 'b', 1.00), (11, 1, 2, 'ab', 1.00) ON CONFLICT (id) DO UPDATE SET k = excluded.k;
-- step
-- skip: v2, v4, v5, v6
INSERT INTO stock VALUES (1, -1, 2, 'ab');
-- step
-- skip: v1, v2, v4, v5
UPDATE stock SET x = 1 WHERE id = 1;
-- step
-- skip: v1, v4, v5, v6
INSERT INTO items VALUES (12, 1, 1, 'b', NULL);
-- step
-- skip: v1, v4, v5, v6
UPDATE notes SET sid = 3 WHERE nid = 2;
COPY items FROM STDIN (FORMAT csv);
-- copy: 9,2,,,2.25
-- copy: 8,0,2,"b",
