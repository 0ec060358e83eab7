-- engine: pg_trickle
-- origin: grown
-- transitions: first_match last_match | first_match | first_match | first_match last_match | first_match | first_match
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE notes (nid int, u int, w int, tag text);
CREATE INDEX ON notes (tag);
INSERT INTO notes VALUES (4, 4, 1, 'ab'), (4, 0, 2, 'b'), (4, 3, 2, 'b'), (4, 4, 2, 'b'), (4, 0, 2, 'b');
-- view v1 DIFFERENTIAL
(SELECT nid, w, tag FROM notes AS r1 UNION ALL SELECT nid, w, tag FROM notes AS r2 WHERE u = nid) UNION SELECT nid, w, tag FROM notes AS r3 WHERE (u > (-1)) <> TRUE;
-- step
COPY notes FROM STDIN (FORMAT csv);
-- copy: 1,2,2,"b"
-- copy: 2,4,1,"ab"
DELETE FROM notes WHERE nid = 4;
UPDATE notes SET u = 1 WHERE nid = 3;
-- step
UPDATE notes SET nid = 5 WHERE nid = 1;
-- step
INSERT INTO notes VALUES (1, 2, 0, 'ab'), (2, 2, 2, 'a'), (1, 5, 0, 'ab');
-- step
DELETE FROM notes WHERE nid = 2;
INSERT INTO notes VALUES (8, 2, 2, 'a');
UPDATE notes SET tag = 'b' WHERE tag = 'ab';
-- step
UPDATE notes SET u = 8, tag = 'B' WHERE nid = 8;
-- suspend: v1
INSERT INTO notes VALUES (4, 1, 2, 'b');
-- resume: v1
-- step
UPDATE notes SET nid = 6 WHERE nid = 4;
