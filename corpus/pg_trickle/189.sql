-- engine: pg_trickle
-- origin: grown
-- settings: default
-- transitions: first_match to_null | first_match | first_match | first_match | first_match to_null | first_match | first_match to_null |  | first_match | to_null | first_match key_changed | first_match
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE notes (nid int PRIMARY KEY, w int CHECK (w <> -7), tag text);
-- view v1 AUTO
WITH w1 AS (SELECT nid, w, tag FROM notes AS r3) SELECT nid, w, tag FROM notes AS r1 UNION SELECT nid, w, tag FROM w1 AS r2 WHERE (w > (-1)) = TRUE;
-- step
INSERT INTO notes VALUES (2, 1, 'b'), (3, 1, 'B');
UPDATE notes SET tag = NULL WHERE nid = 2;
INSERT INTO notes VALUES (5, 1, 'ab');
-- step
INSERT INTO notes VALUES (6, 1, 'B');
UPDATE notes SET tag = 'ab' WHERE nid = 3;
INSERT INTO notes VALUES (8, 1, 'ab');
-- step
INSERT INTO notes VALUES (4, 1, 'ab');
-- step
UPDATE notes SET tag = tag WHERE nid = 5;
INSERT INTO notes VALUES (10, 2, 'ab');
-- step
INSERT INTO notes VALUES (7, -1, 'b');
UPDATE notes SET tag = 'B' WHERE nid = 7;
UPDATE notes SET tag = NULL WHERE nid = 7;
DELETE FROM notes WHERE w = 1;
-- step
INSERT INTO notes VALUES (4, -1, NULL);
-- step
INSERT INTO notes VALUES (7, NULL, NULL), (3, -1, 'a') ON CONFLICT (nid) DO UPDATE SET w = excluded.w;
-- step
DELETE FROM notes;
-- step
INSERT INTO notes VALUES (3, 3, 'b');
-- step
UPDATE notes SET tag = NULL WHERE nid = 3;
-- step
UPDATE notes SET nid = 5 WHERE nid = 3;
-- step
DELETE FROM notes WHERE nid = 5;
INSERT INTO notes VALUES (3, 2, NULL);
