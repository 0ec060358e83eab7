-- engine: pg_trickle
-- origin: grown
-- transitions: | from_null several_tables to_null |  |  |  |
-- setup
CREATE TABLE stock (id int PRIMARY KEY, x int);
CREATE TABLE sites (sid int, y int, city text, big bigint);
CREATE TABLE notes (nid int, sid int, w int, tag text);
INSERT INTO stock VALUES (1, -1), (3, 2);
INSERT INTO sites VALUES (NULL, NULL, 'a', NULL), (3, NULL, 'B', 1), (1, 0, 'b', 2), (5, NULL, 'ab', 3), (0, 2, 'a', 2), (6, 2, 'b', 0), (6, 1, 'ab', 2), (7, 2, 'b', -1), (6, 2, 'b', 0);
INSERT INTO notes VALUES (3, 0, 2, 'ab'), (3, 2, 0, NULL), (6, 2, 3, NULL), (7, 1, 2, 'ab'), (NULL, 1, 1, NULL);
-- view v1 DIFFERENTIAL
SELECT nid, w, tag, CAST(sid AS text) AS c1 FROM notes WHERE nid > 2 AND w < nid;
-- step
-- fails
INSERT INTO notes VALUES (9, -1, NULL, NULL), (5, NULL, 2, 'B'), ('oops', 2, 2, 'B');
INSERT INTO notes VALUES (3, 1, 2, NULL);
-- step
UPDATE notes SET sid = NULL WHERE tag IS NULL;
UPDATE notes SET tag = 'b' WHERE nid = 3;
UPDATE notes SET tag = 'b' WHERE nid = 3;
UPDATE notes SET tag = 'B' WHERE nid = 3;
INSERT INTO sites VALUES (13, 2, NULL, -1);
INSERT INTO stock VALUES (4, 0);
-- step
-- skip: v1
BEGIN;
INSERT INTO sites VALUES (1, 0, 'b', 2);
COMMIT;
-- step
-- skip: v1
INSERT INTO sites VALUES (5, 3, 'B', 2);
-- step
-- fails
INSERT INTO stock VALUES (2, 1), (6, NULL), ('oops', NULL);
DELETE FROM sites WHERE sid = 3;
INSERT INTO sites VALUES (3, 3, 'B', 1);
-- step
INSERT INTO notes VALUES (8, -1, 1, NULL);
