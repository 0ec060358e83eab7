-- engine: pg_trickle
-- origin: grown
-- transitions: rollback | several_tables
-- setup
CREATE TABLE items (id int, x int, items_code0 text, items_code1 text);
CREATE TABLE sites (sid int, z int, sites_code0 text, sites_code1 text);
CREATE TABLE notes (nid int, sid int, u int, body text, notes_code1 text);
INSERT INTO items VALUES (NULL, -1, 'ab', 'b'), (4, -2, 'ab', 'a'), (5, NULL, 'ab', 'b'), (7, 3, 'B', 'b'), (4, -2, 'ab', 'a');
INSERT INTO sites VALUES (3, 2, 'ab', 'ab'), (2, NULL, 'a', 'b'), (2, NULL, 'a', 'b');
INSERT INTO notes VALUES (2, 3, 2, NULL, NULL), (NULL, 3, 3, 'B', 'B'), (5, 2, -1, 'ab', 'a'), (1, 2, -1, 'ab', 'B'), (2, 1, 3, 'b', 'a'), (5, 2, -1, 'ab', 'a');
-- view v1 DIFFERENTIAL
SELECT r1.nid, r2.sid, r1.u, r1.body, r2.z FROM notes AS r1 NATURAL LEFT JOIN sites AS r2;
-- step
BEGIN;
INSERT INTO notes VALUES (8, 2, 2, ('a' || chr(92) || 'a'), 'a'), (8, 2, 2, 'a', ('a' || chr(92) || 'a')), (8, 2, 2, ('a' || chr(8) || 'a'), 'a'), (8, 2, 2, 'a', ('a' || chr(8) || 'a')), (8, 2, 2, ('a' || chr(58) || 'a'), 'a'), (8, 2, 2, 'a', ('a' || chr(58) || 'a')), (8, 2, 2, ('a' || chr(32) || 'a'), 'a'), (8, 2, 2, 'a', ('a' || chr(32) || 'a')), (8, 2, 2, ('a' || chr(127) || 'a'), 'a'), (8, 2, 2, 'a', ('a' || chr(127) || 'a')), (8, 2, 2, ('a' || chr(45) || 'a'), 'a'), (8, 2, 2, 'a', ('a' || chr(45) || 'a')), (8, 2, 2, ('a' || chr(11) || 'a'), 'a'), (8, 2, 2, 'a', ('a' || chr(11) || 'a')), (8, 2, 2, ('a' || chr(28) || 'a'), 'a'), (8, 2, 2, 'a', ('a' || chr(28) || 'a')), (8, 2, 2, ('a' || chr(3) || 'a'), 'a'), (8, 2, 2, 'a', ('a' || chr(3) || 'a')), (8, 2, 2, ('a' || chr(13) || 'a'), 'a'), (8, 2, 2, 'a', ('a' || chr(13) || 'a')), (8, 2, 2, ('a' || chr(31) || 'a'), 'a'), (8, 2, 2, 'a', ('a' || chr(31) || 'a')), (8, 2, 2, ('a' || chr(46) || 'a'), 'a'), (8, 2, 2, 'a', ('a' || chr(46) || 'a')), (8, 2, 2, ('a' || chr(29) || 'a'), 'a'), (8, 2, 2, 'a', ('a' || chr(29) || 'a'));
INSERT INTO notes VALUES (19, 2, 2, ('a' || chr(59) || 'a'), 'a'), (19, 2, 2, 'a', ('a' || chr(59) || 'a')), (19, 2, 2, ('a' || chr(10) || 'a'), 'a'), (19, 2, 2, 'a', ('a' || chr(10) || 'a')), (19, 2, 2, ('a' || chr(2) || 'a'), 'a'), (19, 2, 2, 'a', ('a' || chr(2) || 'a')), (19, 2, 2, ('a' || chr(27) || 'a'), 'a'), (19, 2, 2, 'a', ('a' || chr(27) || 'a')), (19, 2, 2, ('a' || chr(9) || 'a'), 'a'), (19, 2, 2, 'a', ('a' || chr(9) || 'a')), (19, 2, 2, ('a' || chr(1) || 'a'), 'a'), (19, 2, 2, 'a', ('a' || chr(1) || 'a')), (19, 2, 2, ('a' || chr(3) || 'a'), 'a'), (19, 2, 2, 'a', ('a' || chr(3) || 'a')), (19, 2, 2, ('a' || chr(8) || 'a'), 'a'), (19, 2, 2, 'a', ('a' || chr(8) || 'a')), (19, 2, 2, ('a' || chr(11) || 'a'), 'a'), (19, 2, 2, 'a', ('a' || chr(11) || 'a')), (19, 2, 2, ('a' || chr(45) || 'a'), 'a'), (19, 2, 2, 'a', ('a' || chr(45) || 'a')), (19, 2, 2, ('a' || chr(13) || 'a'), 'a'), (19, 2, 2, 'a', ('a' || chr(13) || 'a')), (19, 2, 2, ('a' || chr(47) || 'a'), 'a'), (19, 2, 2, 'a', ('a' || chr(47) || 'a')), (19, 2, 2, ('a' || chr(95) || 'a'), 'a'), (19, 2, 2, 'a', ('a' || chr(95) || 'a'));
-- refresh
ROLLBACK;
-- step
UPDATE items SET x = 3 WHERE id IS NULL;
UPDATE notes SET body = 'ab' WHERE body = 'B';
