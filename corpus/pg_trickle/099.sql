-- engine: pg_trickle
-- origin: grown
-- transitions: first_match | first_match several_tables | rollback several_tables | last_match rollback several_tables |  | first_match several_tables | several_tables |  |  | rollback several_tables |  |  |  | several_tables |  |  |  |  | last_match several_tables |  |  |  |  |
-- setup
SET pg_trickle.compact_threshold = '0';
SET pg_trickle.delta_enable_nestloop = 'off';
CREATE TABLE items (id int, k int, x int, s text, items_extra json);
CREATE TABLE stock (id int, k int, x int, s text, f float8, ok boolean, stock_extra timestamptz);
CREATE TABLE sites (sid int, k int);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, w int, notes_extra interval);
INSERT INTO items VALUES (3, 1, 1, 'ab', '[]'), (1, 3, 2, 'ab', '[]'), (-1, 2, 2, 'b', '[]'), (3, 1, 1, 'ab', '[]');
INSERT INTO sites VALUES (1, 1), (2, 3);
INSERT INTO notes VALUES (1, 0, -1, '1 day'), (4, 0, 3, '24 hours'), (6, 2, 3, '24 hours'), (2, 2, 0, '24 hours');
CREATE VIEW pv1 AS SELECT k, x, ok, count(ok) OVER (ORDER BY x DESC) AS c1 FROM stock;
-- view v2 DIFFERENTIAL
SELECT id, s, k FROM items AS r1;
-- view v3 DIFFERENTIAL
SELECT sum((CAST(sid AS numeric(12, 2)))) AS c1 FROM sites;
-- step
BEGIN;
INSERT INTO stock VALUES (2, 1, 2, 'B', -1.5, TRUE, '2001-02-03 04:05:06+00');
SAVEPOINT p;
-- fails
INSERT INTO items VALUES (7, 2, -1, 'B', '{"a": 1}'), (8, 3, 1, 'ab', '[]'), ('oops', 1, 3, 'B', '{"a": 1}');
ROLLBACK TO p;
COMMIT;
-- step
-- skip: v2
DELETE FROM notes WHERE nid = 4;
INSERT INTO stock VALUES (3, -1, 0, 'B', 0.5, FALSE, 'infinity');
UPDATE stock SET s = 'ab', ok = FALSE WHERE id = 2;
-- step
BEGIN;
DELETE FROM items WHERE id = -1;
INSERT INTO notes VALUES (1, 2, -1, '1 day'), (5, 1, 0, '24 hours') ON CONFLICT (nid) DO NOTHING;
ROLLBACK;
-- step
BEGIN;
DELETE FROM notes WHERE sid = 2;
UPDATE sites SET k = -1 WHERE k = 1;
ROLLBACK;
UPDATE notes SET sid = 0 WHERE sid = 2;
-- step
-- skip: v3
BEGIN;
INSERT INTO items VALUES (8, 3, 3, 'B', '[]');
COMMIT;
-- step
-- skip: v2, v3
INSERT INTO stock VALUES (3, 1, 2, 'B', 0.5, TRUE, '2001-02-03 04:05:06+00');
INSERT INTO notes VALUES (3, 2, 2, '24 hours');
-- step
-- skip: v2, v3
DELETE FROM notes WHERE nid = 2;
UPDATE stock SET id = 5 WHERE id = 3;
-- step
-- skip: v2
UPDATE items SET s = s WHERE x = 1;
UPDATE sites SET sid = 4 WHERE sid = 2;
-- step
-- skip: v2, v3
INSERT INTO stock VALUES (5, -1, 2, 'b', 2.25, TRUE, 'infinity');
-- step
BEGIN;
INSERT INTO items VALUES (1, 1, 1, 'a', '{"a": 1}');
ROLLBACK;
UPDATE sites SET sid = 3 WHERE sid = 4;
-- step
UPDATE sites SET sid = 2 WHERE sid = 3;
-- step
-- skip: v2
UPDATE sites SET sid = 2 WHERE sid = 2;
UPDATE sites SET sid = 3 WHERE sid = 2;
UPDATE sites SET sid = 2 WHERE sid = 3;
UPDATE sites SET sid = 1 WHERE sid = 2;
UPDATE sites SET sid = 2 WHERE sid = 1;
UPDATE sites SET sid = 2 WHERE sid = 2;
UPDATE sites SET sid = 1 WHERE sid = 2;
UPDATE sites SET sid = -1 WHERE sid = 1;
-- step
-- skip: v2
UPDATE sites SET sid = 3 WHERE k = 1;
-- step
BEGIN;
INSERT INTO items VALUES (3, 1, 1, 'ab', '[]');
SAVEPOINT p;
INSERT INTO stock VALUES (7, 1, 2, 'a', 2.25, FALSE, '2001-02-03 04:05:06+00');
INSERT INTO notes VALUES (7, 2, -1, '1 day');
-- refresh
ROLLBACK TO p;
INSERT INTO stock VALUES (1, 1, 2, 'ab', 0.5, FALSE, '2001-02-03 04:05:06+00');
INSERT INTO notes VALUES (4, 2, 2, '1 day');
COMMIT;
-- step
DELETE FROM items WHERE id = 3;
-- switch: v3 DIFFERENTIAL
-- step
-- skip: v2
DELETE FROM sites WHERE k = 3;
-- step
-- skip: v2
INSERT INTO sites VALUES (-1, 3);
-- step
-- skip: v2
DELETE FROM sites WHERE sid = 3;
-- step
BEGIN;
UPDATE stock SET x = 0 WHERE x = 2;
SAVEPOINT p;
DELETE FROM items WHERE id BETWEEN -1 AND 8;
INSERT INTO sites VALUES (2, 2), (2, -1), (2, 1);
ROLLBACK TO p;
DELETE FROM items WHERE id = -1;
INSERT INTO items VALUES (-1, 2, 2, 'b', '[]');
COMMIT;
-- step
-- skip: v3
INSERT INTO items VALUES (6, 1, 2, 'B', '{"a": 1}');
-- refresh
DELETE FROM items WHERE id = -1;
-- step
DELETE FROM sites WHERE k = 3;
-- step
-- skip: v3
DELETE FROM items WHERE id = 6;
-- step
-- skip: v2
BEGIN;
INSERT INTO sites VALUES (2, 2);
UPDATE sites SET k = 1 WHERE k = 2;
COMMIT;
-- step
-- skip: v2
INSERT INTO sites VALUES (2, 1);
