-- engine: pg_trickle
-- origin: grown
-- transitions: several_tables | first_match several_tables | first_match last_match several_tables | first_match last_match several_tables | several_tables | several_tables to_null
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int, big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, w int, tag text);
INSERT INTO items VALUES (2, -1, 2, 'a'), (3, 0, 0, 'ab'), (4, NULL, 0, 'ab');
INSERT INTO stock VALUES (2, NULL, 0, 'ab'), (4, 3, 0, 'ab');
INSERT INTO sites VALUES (2, 0, 1, 2, NULL), (4, 3, 0, -1, -1), (3, -1, 3, 1, -1), (6, 1, NULL, 2, -1);
-- view v2 DIFFERENTIAL
SELECT sid, k FROM sites AS r1 WHERE coalesce((big < z), FALSE) AND NOT EXISTS(SELECT 1 FROM notes AS r2 WHERE w = big);
-- view v3 FULL
SELECT stock.id, stock.x FROM stock WHERE EXISTS(SELECT 1 FROM items AS r3 WHERE r3.s = stock.s AND r3.k = stock.x) UNION ALL SELECT r2.id, r2.x FROM items AS r2;
-- step
UPDATE sites SET k = 2 WHERE sid = 6;
INSERT INTO stock VALUES (6, 3, 0, 'ab');
INSERT INTO items VALUES (7, -1, -1, 'B'), (1, -1, 2, 'ab');
-- step
INSERT INTO stock VALUES (5, 0, 0, 'B');
INSERT INTO items VALUES (9, 1, NULL, 'a'), (6, 0, 1, 'B');
DELETE FROM sites WHERE sid BETWEEN 2 AND 3;
-- step
-- skip: v2
DELETE FROM stock WHERE s = 'B';
INSERT INTO items VALUES (5, 2, 1, 'ab');
INSERT INTO stock VALUES (5, NULL, 1, 'ab');
DELETE FROM items WHERE id = 5;
-- step
-- skip: v3
INSERT INTO notes VALUES (2, 3, -1, 'B');
INSERT INTO sites VALUES (5, 0, 2, 2, -1);
DELETE FROM sites WHERE sid = 6;
UPDATE items SET k = 0 WHERE id = 9;
-- step
UPDATE sites SET z = z + -1 WHERE sid = 5;
BEGIN;
DELETE FROM sites WHERE sid = 4;
SAVEPOINT p;
INSERT INTO sites VALUES (5, 0, 2, 0, -1), (3, -1, 2, -1, 2) ON CONFLICT (sid) DO NOTHING;
ROLLBACK TO p;
INSERT INTO items VALUES (8, 0, 1, 'ab'), (5, NULL, 1, 'ab');
COMMIT;
-- step
-- skip: v2
INSERT INTO sites VALUES (3, 0, 2, 1, -1);
INSERT INTO sites VALUES (2, 1, 1, 3, -1);
INSERT INTO notes VALUES (3, 1, -1, 'a');
UPDATE items SET x = NULL WHERE id = 3;
