-- engine: pg_trickle
-- origin: grown
-- transitions: | to_null |  | several_tables | several_tables to_null | first_match last_match | first_match last_match | from_null several_tables | several_tables | last_match | first_match several_tables |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, s text);
CREATE TABLE stock (id int PRIMARY KEY, k int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, tag text, body text);
INSERT INTO items VALUES (1, NULL, 'ab'), (2, 2, 'a'), (3, -1, 'b'), (0, 1, 'ab');
INSERT INTO stock VALUES (2, -1, 'a'), (5, NULL, NULL), (1, 2, 'ab'), (-1, 2, 'ab');
INSERT INTO sites VALUES (4, 2, 1, NULL), (3, NULL, 2, 2), (1, 2, 2, -1), (5, 2, NULL, -1);
INSERT INTO notes VALUES (2, 3, 'ab', 'ab'), (5, 0, NULL, 'a');
-- view v2 DIFFERENTIAL
SELECT r1.id, r1.k, r2.c1 FROM stock AS r1 CROSS JOIN generate_series(1, 2) AS r2(c1);
-- step
INSERT INTO stock VALUES (6, 1, 'ab');
-- step
UPDATE sites SET y = NULL WHERE sid = 1;
DELETE FROM stock WHERE k = 2;
-- step
INSERT INTO stock VALUES (1, 2, 'ab'), (-1, 2, 'ab');
-- step
UPDATE notes SET sid = 2 WHERE nid = 5;
UPDATE stock SET k = k + 1 WHERE id = -1;
-- step
-- skip: v2
INSERT INTO sites VALUES (7, 1, 3, NULL);
UPDATE stock SET s = NULL WHERE id = 1;
-- step
-- skip: v2
DELETE FROM items WHERE s = 'b';
INSERT INTO items VALUES (3, -1, 'b');
DELETE FROM notes WHERE body = 'ab';
-- step
-- skip: v2
INSERT INTO notes VALUES (2, 3, 'ab', 'ab');
-- step
BEGIN;
DELETE FROM items WHERE k IS NULL;
UPDATE stock SET k = 0 WHERE id = 5;
WITH written AS (UPDATE stock SET s = 'B' WHERE id = -1 RETURNING 1) DELETE FROM sites WHERE sid = 8;
COMMIT;
-- step
INSERT INTO notes VALUES (3, 2, NULL, 'a');
UPDATE items SET s = 'B' WHERE s = 'b';
INSERT INTO stock VALUES (9, 2, 'ab');
-- step
-- skip: v2
DELETE FROM items WHERE s = 'a';
-- step
WITH written AS (INSERT INTO stock VALUES (0, 2, 'ab') RETURNING 1) INSERT INTO items VALUES (1, NULL, 'a');
INSERT INTO stock VALUES (7, 1, 'b'), (3, 3, 'b');
-- step
BEGIN;
INSERT INTO stock VALUES (13, 1, 'ab');
DELETE FROM stock WHERE id = 5;
ROLLBACK;
