-- engine: pg_ivm
-- origin: grown
-- transitions: first_match last_match several_tables | last_match several_tables | last_match several_tables | several_tables | several_tables | several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables |  |  | first_match last_match | first_match several_tables | first_match several_tables | first_match last_match several_tables | several_tables | several_tables |  | last_match several_tables truncate | last_match several_tables truncate | last_match several_tables truncate |  | first_match | first_match last_match | first_match last_match | last_match |  |  | first_match last_match | first_match last_match |  |  |  | last_match | first_match rollback several_tables | first_match rollback several_tables |  | first_match | first_match
-- setup
CREATE TABLE items (id int, k int, x int, s text, items_code1 text);
CREATE TABLE stock (id int, k int, x int, s text, f float8, ok boolean, stock_code1 text);
CREATE TABLE sites (sid int, k int, city text, sites_code1 text);
CREATE TABLE notes (nid int, sid int, w int, tag text);
INSERT INTO items VALUES (2, 0, 0, 'B', 'a'), (1, 2, 0, 'a', 'B'), (4, 3, 2, 'a', 'B'), (7, -1, 0, 'a', 'b'), (4, 3, 2, 'a', 'B');
INSERT INTO stock VALUES (2, 3, -1, 'b', -1.5, FALSE, 'b'), (3, 1, 0, 'ab', -1.5, FALSE, 'a'), (-1, 0, 0, 'a', 0.5, TRUE, 'B'), (4, 0, 2, 'B', 0.5, FALSE, 'b'), (7, -1, -1, 'a', -1.5, TRUE, 'ab'), (6, 0, -2, 'a', 2.25, TRUE, 'B'), (4, 0, 2, 'B', 0.5, FALSE, 'b');
INSERT INTO sites VALUES (0, 3, 'a', 'B'), (2, -1, 'a', 'ab'), (2, 4, 'a', 'b'), (1, 6, 'a', 'ab'), (0, 3, 'a', 'B');
INSERT INTO notes VALUES (3, 1, 1, 'B'), (1, 1, 1, 'b');
-- view v1
SELECT f, avg(f) AS c1 FROM stock AS r1 CROSS JOIN items AS r2 GROUP BY f;
-- view v2
SELECT f, avg(f) AS c1, 2 AS c2 FROM stock WHERE x > (-1) AND (((id = k) <> TRUE) OR (coalesce(x, k) <= 2)) GROUP BY f;
-- view v3
SELECT f, avg(f) AS c1 FROM stock AS r1 JOIN notes AS r2 ON k = w GROUP BY f;
-- view v4
SELECT f, avg(f) AS c1 FROM stock AS r1, sites AS r2 WHERE s > 'a' AND id = r2.k GROUP BY f;
-- view v8
SELECT r1.x, r1.s, r2.city FROM items AS r1 RIGHT JOIN sites AS r2 ON r1.s = r2.city WHERE r1.id > 3;
-- step
-- skip: v1, v8
WITH written1 AS (UPDATE stock SET f = 0.5 WHERE id = 3 RETURNING 1), written2 AS (INSERT INTO items VALUES (3, 0, 2, 'a', 'a') RETURNING 1), written3 AS (UPDATE notes SET w = 0 WHERE nid = 3 RETURNING 1) UPDATE items SET k = -1 WHERE id = 4;
-- step
-- skip: v1, v2, v3, v4
DELETE FROM sites WHERE sid = 1;
-- step
-- skip: v8
UPDATE stock SET f = 1.0 WHERE id BETWEEN -1 AND 4;
-- step
-- skip: v1, v3, v4, v8
UPDATE stock SET id = 8 WHERE id = 6;
-- step
-- skip: v1, v2
INSERT INTO items VALUES (0, 0, 0, ('a' || chr(27) || 'a'), 'a'), (0, 0, 0, 'a', ('a' || chr(27) || 'a')), (0, 0, 0, ('a' || chr(47) || 'a'), 'a'), (0, 0, 0, 'a', ('a' || chr(47) || 'a')), (0, 0, 0, ('a' || chr(45) || 'a'), 'a'), (0, 0, 0, 'a', ('a' || chr(45) || 'a')), (0, 0, 0, ('a' || chr(58) || 'a'), 'a'), (0, 0, 0, 'a', ('a' || chr(58) || 'a')), (0, 0, 0, ('a' || chr(92) || 'a'), 'a'), (0, 0, 0, 'a', ('a' || chr(92) || 'a')), (0, 0, 0, ('a' || chr(32) || 'a'), 'a'), (0, 0, 0, 'a', ('a' || chr(32) || 'a')), (0, 0, 0, ('a' || chr(9) || 'a'), 'a'), (0, 0, 0, 'a', ('a' || chr(9) || 'a')), (0, 0, 0, ('a' || chr(12) || 'a'), 'a'), (0, 0, 0, 'a', ('a' || chr(12) || 'a')), (0, 0, 0, ('a' || chr(95) || 'a'), 'a'), (0, 0, 0, 'a', ('a' || chr(95) || 'a')), (0, 0, 0, ('a' || chr(28) || 'a'), 'a'), (0, 0, 0, 'a', ('a' || chr(28) || 'a')), (0, 0, 0, ('a' || chr(46) || 'a'), 'a'), (0, 0, 0, 'a', ('a' || chr(46) || 'a')), (0, 0, 0, ('a' || chr(31) || 'a'), 'a'), (0, 0, 0, 'a', ('a' || chr(31) || 'a')), (0, 0, 0, ('a' || chr(1) || 'a'), 'a'), (0, 0, 0, 'a', ('a' || chr(1) || 'a'));
-- step
-- skip: v1, v2, v4, v8
INSERT INTO stock VALUES (1, 1, -1, 'a', -1.5, TRUE, 'a');
-- step
-- skip: v1, v2, v4, v8
DELETE FROM notes WHERE nid = 1;
-- step
-- skip: v1, v2, v4, v8
UPDATE items SET id = id WHERE id = 0;
-- step
-- skip: v1, v3, v4, v8
INSERT INTO stock VALUES (8, 2, 2, 'B', -1.5, FALSE, 'b');
-- step
-- skip: v2, v3, v4, v8
INSERT INTO items VALUES (2, 0, 0, ('a' || chr(127) || 'a'), 'a'), (2, 0, 0, 'a', ('a' || chr(127) || 'a')), (2, 0, 0, ('a' || chr(8) || 'a'), 'a'), (2, 0, 0, 'a', ('a' || chr(8) || 'a')), (2, 0, 0, ('a' || chr(3) || 'a'), 'a'), (2, 0, 0, 'a', ('a' || chr(3) || 'a')), (2, 0, 0, ('a' || chr(11) || 'a'), 'a'), (2, 0, 0, 'a', ('a' || chr(11) || 'a')), (2, 0, 0, ('a' || chr(13) || 'a'), 'a'), (2, 0, 0, 'a', ('a' || chr(13) || 'a')), (2, 0, 0, ('a' || chr(28) || 'a'), 'a'), (2, 0, 0, 'a', ('a' || chr(28) || 'a')), (2, 0, 0, ('a' || chr(29) || 'a'), 'a'), (2, 0, 0, 'a', ('a' || chr(29) || 'a')), (2, 0, 0, ('a' || chr(44) || 'a'), 'a'), (2, 0, 0, 'a', ('a' || chr(44) || 'a')), (2, 0, 0, ('a' || chr(95) || 'a'), 'a'), (2, 0, 0, 'a', ('a' || chr(95) || 'a')), (2, 0, 0, ('a' || chr(1) || 'a'), 'a'), (2, 0, 0, 'a', ('a' || chr(1) || 'a')), (2, 0, 0, ('a' || chr(46) || 'a'), 'a'), (2, 0, 0, 'a', ('a' || chr(46) || 'a')), (2, 0, 0, ('a' || chr(59) || 'a'), 'a'), (2, 0, 0, 'a', ('a' || chr(59) || 'a')), (2, 0, 0, ('a' || chr(30) || 'a'), 'a'), (2, 0, 0, 'a', ('a' || chr(30) || 'a'));
-- step
-- skip: v1, v2, v3, v8
INSERT INTO stock VALUES (2, 0, -2, ('a' || chr(32) || 'a'), 2.25, FALSE, 'a'), (2, 0, -2, 'a', 2.25, FALSE, ('a' || chr(32) || 'a')), (2, 0, -2, ('a' || chr(9) || 'a'), 2.25, FALSE, 'a'), (2, 0, -2, 'a', 2.25, FALSE, ('a' || chr(9) || 'a')), (2, 0, -2, ('a' || chr(27) || 'a'), 2.25, FALSE, 'a'), (2, 0, -2, 'a', 2.25, FALSE, ('a' || chr(27) || 'a')), (2, 0, -2, ('a' || chr(127) || 'a'), 2.25, FALSE, 'a'), (2, 0, -2, 'a', 2.25, FALSE, ('a' || chr(127) || 'a')), (2, 0, -2, ('a' || chr(10) || 'a'), 2.25, FALSE, 'a'), (2, 0, -2, 'a', 2.25, FALSE, ('a' || chr(10) || 'a')), (2, 0, -2, ('a' || chr(7) || 'a'), 2.25, FALSE, 'a'), (2, 0, -2, 'a', 2.25, FALSE, ('a' || chr(7) || 'a')), (2, 0, -2, ('a' || chr(58) || 'a'), 2.25, FALSE, 'a'), (2, 0, -2, 'a', 2.25, FALSE, ('a' || chr(58) || 'a')), (2, 0, -2, ('a' || chr(3) || 'a'), 2.25, FALSE, 'a'), (2, 0, -2, 'a', 2.25, FALSE, ('a' || chr(3) || 'a')), (2, 0, -2, ('a' || chr(11) || 'a'), 2.25, FALSE, 'a'), (2, 0, -2, 'a', 2.25, FALSE, ('a' || chr(11) || 'a')), (2, 0, -2, ('a' || chr(47) || 'a'), 2.25, FALSE, 'a'), (2, 0, -2, 'a', 2.25, FALSE, ('a' || chr(47) || 'a')), (2, 0, -2, ('a' || chr(13) || 'a'), 2.25, FALSE, 'a'), (2, 0, -2, 'a', 2.25, FALSE, ('a' || chr(13) || 'a')), (2, 0, -2, ('a' || chr(31) || 'a'), 2.25, FALSE, 'a'), (2, 0, -2, 'a', 2.25, FALSE, ('a' || chr(31) || 'a')), (2, 0, -2, ('a' || chr(28) || 'a'), 2.25, FALSE, 'a'), (2, 0, -2, 'a', 2.25, FALSE, ('a' || chr(28) || 'a'));
INSERT INTO stock VALUES (3, 1, 1, 'b', -1.5, FALSE, 'ab');
-- step
-- skip: v1, v2, v3, v8
UPDATE sites SET k = 1, sid = 6 WHERE sid = 0;
-- step
-- skip: v1, v2, v4, v8
DELETE FROM stock WHERE id = 2;
INSERT INTO stock VALUES (11, 0, 1, 'b', -1.5, FALSE, 'ab');
-- step
-- skip: v2, v3, v4
INSERT INTO items VALUES (31, 1, 0, 'a', 'B'), (30, 1, 0, 'a', 'ab');
-- step
-- skip: v1, v2, v4, v8
INSERT INTO notes VALUES (1, 1, 0, 'a');
UPDATE stock SET k = 2;
-- step
-- skip: v1, v3, v4
INSERT INTO items VALUES (4, -1, 0, 'a', 'B');
-- step
-- skip: v1, v2, v3, v4
INSERT INTO sites VALUES (4, 1, 'a', 'b');
-- step
-- skip: v3, v4, v8
INSERT INTO items VALUES (2, 2, 2, ('a' || chr(124) || 'a'), 'a'), (2, 2, 2, 'a', ('a' || chr(124) || 'a')), (2, 2, 2, ('a' || chr(11) || 'a'), 'a'), (2, 2, 2, 'a', ('a' || chr(11) || 'a')), (2, 2, 2, ('a' || chr(29) || 'a'), 'a'), (2, 2, 2, 'a', ('a' || chr(29) || 'a')), (2, 2, 2, ('a' || chr(3) || 'a'), 'a'), (2, 2, 2, 'a', ('a' || chr(3) || 'a')), (2, 2, 2, ('a' || chr(30) || 'a'), 'a'), (2, 2, 2, 'a', ('a' || chr(30) || 'a')), (2, 2, 2, ('a' || chr(13) || 'a'), 'a'), (2, 2, 2, 'a', ('a' || chr(13) || 'a')), (2, 2, 2, ('a' || chr(127) || 'a'), 'a'), (2, 2, 2, 'a', ('a' || chr(127) || 'a')), (2, 2, 2, ('a' || chr(47) || 'a'), 'a'), (2, 2, 2, 'a', ('a' || chr(47) || 'a')), (2, 2, 2, ('a' || chr(10) || 'a'), 'a'), (2, 2, 2, 'a', ('a' || chr(10) || 'a')), (2, 2, 2, ('a' || chr(9) || 'a'), 'a'), (2, 2, 2, 'a', ('a' || chr(9) || 'a')), (2, 2, 2, ('a' || chr(46) || 'a'), 'a'), (2, 2, 2, 'a', ('a' || chr(46) || 'a')), (2, 2, 2, ('a' || chr(95) || 'a'), 'a'), (2, 2, 2, 'a', ('a' || chr(95) || 'a')), (2, 2, 2, ('a' || chr(2) || 'a'), 'a'), (2, 2, 2, 'a', ('a' || chr(2) || 'a'));
DELETE FROM stock WHERE s = 'ab';
-- step
-- skip: v1, v2, v3, v4
BEGIN;
DELETE FROM sites WHERE sid = 4;
-- step
-- skip: v3
TRUNCATE stock, items;
-- step
ROLLBACK;
-- step
-- skip: v1, v2, v3, v4
INSERT INTO items VALUES (61, 2, 0, ('a' || chr(28) || 'a'), 'a'), (61, 2, 0, 'a', ('a' || chr(28) || 'a')), (61, 2, 0, ('a' || chr(29) || 'a'), 'a'), (61, 2, 0, 'a', ('a' || chr(29) || 'a')), (61, 2, 0, ('a' || chr(10) || 'a'), 'a'), (61, 2, 0, 'a', ('a' || chr(10) || 'a')), (61, 2, 0, ('a' || chr(7) || 'a'), 'a'), (61, 2, 0, 'a', ('a' || chr(7) || 'a')), (61, 2, 0, ('a' || chr(2) || 'a'), 'a'), (61, 2, 0, 'a', ('a' || chr(2) || 'a')), (61, 2, 0, ('a' || chr(92) || 'a'), 'a'), (61, 2, 0, 'a', ('a' || chr(92) || 'a')), (61, 2, 0, ('a' || chr(30) || 'a'), 'a'), (61, 2, 0, 'a', ('a' || chr(30) || 'a')), (61, 2, 0, ('a' || chr(11) || 'a'), 'a'), (61, 2, 0, 'a', ('a' || chr(11) || 'a')), (61, 2, 0, ('a' || chr(31) || 'a'), 'a'), (61, 2, 0, 'a', ('a' || chr(31) || 'a')), (61, 2, 0, ('a' || chr(1) || 'a'), 'a'), (61, 2, 0, 'a', ('a' || chr(1) || 'a')), (61, 2, 0, ('a' || chr(47) || 'a'), 'a'), (61, 2, 0, 'a', ('a' || chr(47) || 'a')), (61, 2, 0, ('a' || chr(27) || 'a'), 'a'), (61, 2, 0, 'a', ('a' || chr(27) || 'a')), (61, 2, 0, ('a' || chr(59) || 'a'), 'a'), (61, 2, 0, 'a', ('a' || chr(59) || 'a'));
-- step
-- skip: v1, v8
INSERT INTO stock VALUES (10, 0, 1, 'a', 2.25, FALSE, 'a');
-- step
-- skip: v1, v2, v3, v4
INSERT INTO items VALUES (1, 1, 2, ('a' || chr(30) || 'a'), 'a'), (1, 1, 2, 'a', ('a' || chr(30) || 'a')), (1, 1, 2, ('a' || chr(32) || 'a'), 'a'), (1, 1, 2, 'a', ('a' || chr(32) || 'a')), (1, 1, 2, ('a' || chr(124) || 'a'), 'a'), (1, 1, 2, 'a', ('a' || chr(124) || 'a')), (1, 1, 2, ('a' || chr(7) || 'a'), 'a'), (1, 1, 2, 'a', ('a' || chr(7) || 'a')), (1, 1, 2, ('a' || chr(10) || 'a'), 'a'), (1, 1, 2, 'a', ('a' || chr(10) || 'a')), (1, 1, 2, ('a' || chr(8) || 'a'), 'a'), (1, 1, 2, 'a', ('a' || chr(8) || 'a')), (1, 1, 2, ('a' || chr(45) || 'a'), 'a'), (1, 1, 2, 'a', ('a' || chr(45) || 'a')), (1, 1, 2, ('a' || chr(13) || 'a'), 'a'), (1, 1, 2, 'a', ('a' || chr(13) || 'a')), (1, 1, 2, ('a' || chr(127) || 'a'), 'a'), (1, 1, 2, 'a', ('a' || chr(127) || 'a')), (1, 1, 2, ('a' || chr(9) || 'a'), 'a'), (1, 1, 2, 'a', ('a' || chr(9) || 'a')), (1, 1, 2, ('a' || chr(44) || 'a'), 'a'), (1, 1, 2, 'a', ('a' || chr(44) || 'a')), (1, 1, 2, ('a' || chr(12) || 'a'), 'a'), (1, 1, 2, 'a', ('a' || chr(12) || 'a')), (1, 1, 2, ('a' || chr(31) || 'a'), 'a'), (1, 1, 2, 'a', ('a' || chr(31) || 'a'));
DELETE FROM sites WHERE k = 1;
-- step
-- skip: v1, v2, v4
INSERT INTO sites VALUES (6, 1, ('a' || chr(13) || 'a'), 'a'), (6, 1, 'a', ('a' || chr(13) || 'a')), (6, 1, ('a' || chr(95) || 'a'), 'a'), (6, 1, 'a', ('a' || chr(95) || 'a')), (6, 1, ('a' || chr(45) || 'a'), 'a'), (6, 1, 'a', ('a' || chr(45) || 'a')), (6, 1, ('a' || chr(58) || 'a'), 'a'), (6, 1, 'a', ('a' || chr(58) || 'a')), (6, 1, ('a' || chr(46) || 'a'), 'a'), (6, 1, 'a', ('a' || chr(46) || 'a')), (6, 1, ('a' || chr(44) || 'a'), 'a'), (6, 1, 'a', ('a' || chr(44) || 'a')), (6, 1, ('a' || chr(30) || 'a'), 'a'), (6, 1, 'a', ('a' || chr(30) || 'a')), (6, 1, ('a' || chr(59) || 'a'), 'a'), (6, 1, 'a', ('a' || chr(59) || 'a')), (6, 1, ('a' || chr(8) || 'a'), 'a'), (6, 1, 'a', ('a' || chr(8) || 'a')), (6, 1, ('a' || chr(1) || 'a'), 'a'), (6, 1, 'a', ('a' || chr(1) || 'a')), (6, 1, ('a' || chr(28) || 'a'), 'a'), (6, 1, 'a', ('a' || chr(28) || 'a')), (6, 1, ('a' || chr(2) || 'a'), 'a'), (6, 1, 'a', ('a' || chr(2) || 'a')), (6, 1, ('a' || chr(31) || 'a'), 'a'), (6, 1, 'a', ('a' || chr(31) || 'a'));
-- step
-- skip: v1, v2, v3, v4
DELETE FROM sites WHERE sid = 6;
-- step
-- skip: v2, v3, v4
INSERT INTO items VALUES (96, 0, 0, 'a', 'a');
-- step
-- skip: v1, v2, v4, v8
INSERT INTO stock VALUES (5, 3, 2, 'B', -1.5, FALSE, 'b'), (2, 0, 2, 'a', 1.0, FALSE, 'a');
-- step
-- skip: v1, v2, v4, v8
INSERT INTO items VALUES (2, 1, -1, 'a', 'ab');
DELETE FROM notes WHERE w = 0;
-- step
-- skip: v1, v2, v4, v8
INSERT INTO notes VALUES (3, 1, 0, 'B'), (1, 1, 0, 'a');
-- step
-- skip: v1, v4, v8
BEGIN;
UPDATE stock SET id = 15, k = 0 WHERE id = 11;
-- step
DELETE FROM stock WHERE id = 3;
ROLLBACK;
-- step
-- skip: v1, v2, v4, v8
INSERT INTO items VALUES (3, 1, 2, 'ab', 'B'), (3, 1, 2, 'a', 'a');
-- step
-- skip: v1, v4, v8
UPDATE stock SET k = 0 WHERE k = 2;
-- step
-- skip: v1, v2, v3, v4
BEGIN;
INSERT INTO items VALUES (3, 0, 3, 'a', 'b'), (95, 0, 0, 'a', 'ab');
-- step
-- refresh
ROLLBACK;
UPDATE stock SET s = 'a' WHERE s = 'b';
-- step
-- skip: v1, v2, v3, v8
INSERT INTO stock VALUES (4, 3, 0, ('a' || chr(58) || 'a'), 2.25, TRUE, 'a'), (4, 3, 0, 'a', 2.25, TRUE, ('a' || chr(58) || 'a')), (4, 3, 0, ('a' || chr(47) || 'a'), 2.25, TRUE, 'a'), (4, 3, 0, 'a', 2.25, TRUE, ('a' || chr(47) || 'a')), (4, 3, 0, ('a' || chr(46) || 'a'), 2.25, TRUE, 'a'), (4, 3, 0, 'a', 2.25, TRUE, ('a' || chr(46) || 'a')), (4, 3, 0, ('a' || chr(92) || 'a'), 2.25, TRUE, 'a'), (4, 3, 0, 'a', 2.25, TRUE, ('a' || chr(92) || 'a')), (4, 3, 0, ('a' || chr(44) || 'a'), 2.25, TRUE, 'a'), (4, 3, 0, 'a', 2.25, TRUE, ('a' || chr(44) || 'a')), (4, 3, 0, ('a' || chr(28) || 'a'), 2.25, TRUE, 'a'), (4, 3, 0, 'a', 2.25, TRUE, ('a' || chr(28) || 'a')), (4, 3, 0, ('a' || chr(32) || 'a'), 2.25, TRUE, 'a'), (4, 3, 0, 'a', 2.25, TRUE, ('a' || chr(32) || 'a')), (4, 3, 0, ('a' || chr(3) || 'a'), 2.25, TRUE, 'a'), (4, 3, 0, 'a', 2.25, TRUE, ('a' || chr(3) || 'a')), (4, 3, 0, ('a' || chr(9) || 'a'), 2.25, TRUE, 'a'), (4, 3, 0, 'a', 2.25, TRUE, ('a' || chr(9) || 'a')), (4, 3, 0, ('a' || chr(27) || 'a'), 2.25, TRUE, 'a'), (4, 3, 0, 'a', 2.25, TRUE, ('a' || chr(27) || 'a')), (4, 3, 0, ('a' || chr(11) || 'a'), 2.25, TRUE, 'a'), (4, 3, 0, 'a', 2.25, TRUE, ('a' || chr(11) || 'a')), (4, 3, 0, ('a' || chr(1) || 'a'), 2.25, TRUE, 'a'), (4, 3, 0, 'a', 2.25, TRUE, ('a' || chr(1) || 'a')), (4, 3, 0, ('a' || chr(10) || 'a'), 2.25, TRUE, 'a'), (4, 3, 0, 'a', 2.25, TRUE, ('a' || chr(10) || 'a'));
-- step
-- skip: v1, v2, v3, v4
DELETE FROM items WHERE id = 0;
-- step
-- skip: v1, v2, v4
INSERT INTO items VALUES (51, 3, 0, 'a', 'a');
