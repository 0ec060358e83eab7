-- engine: pg_trickle
-- origin: grown
-- settings: default
-- options: append_only
-- transitions: first_match several_tables to_null | key_changed several_tables to_null | first_match several_tables | last_match
-- setup
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int, rent numeric(9, 2));
CREATE TABLE notes (nid int PRIMARY KEY, sid int, tag text);
INSERT INTO sites VALUES (2, 1, 1, NULL, 0.00), (3, 1, 3, 2, 0.50), (1, 1, 1, NULL, 0.00);
INSERT INTO notes VALUES (2, 1, 'a'), (1, 1, NULL), (4, 1, 'ab'), (5, 1, 'b'), (3, 1, 'B'), (0, 2, NULL);
-- view v1 AUTO
SELECT z, bool_or((rent <> 1.00)) AS c1, sum(rent) AS c2 FROM sites JOIN notes ON y = notes.sid GROUP BY z ORDER BY z;
-- step
INSERT INTO notes VALUES (9, 1, 'ab');
DELETE FROM notes WHERE nid = 4;
UPDATE sites SET rent = NULL WHERE sid = 3;
INSERT INTO sites SELECT g % 1000000, g % 17, g % 21, g % 25, 2.25 FROM generate_series(1000, 1199) AS numbers(g);
-- step
INSERT INTO sites VALUES (26, NULL, 2, -1, 0.50);
INSERT INTO notes VALUES (10, 2, 'ab');
UPDATE sites SET sid = 128 WHERE sid = 1047;
UPDATE sites SET z = NULL WHERE sid = 1114;
-- step
INSERT INTO sites VALUES (139, 1, 9, 1, -1.50);
INSERT INTO notes VALUES (11, 9, 'ab');
-- step
DELETE FROM notes WHERE nid = 11;
UPDATE notes SET sid = sid + 1 WHERE nid = 2;
