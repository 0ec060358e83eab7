-- engine: pg_trickle
-- origin: grown
-- transitions: | several_tables | last_match truncate
-- setup
CREATE TABLE sites (sid int NOT NULL CHECK (sid <> -7), city text);
CREATE TABLE notes (nid int, sid int, u int NOT NULL CHECK (u <> -7), body text);
INSERT INTO sites VALUES (2, 'a'), (5, 'a'), (1, 'B');
INSERT INTO notes VALUES (2, 2, 2, 'b'), (NULL, 2, 1, 'B'), (1, 5, 2, 'a'), (4, 5, 2, NULL), (2, 2, 2, 'b');
-- view v1 DIFFERENTIAL
SELECT notes.nid, notes.u, notes.body FROM notes WHERE notes.sid IN (SELECT sites.sid FROM sites);
-- step
INSERT INTO sites VALUES (2, 'a'), (2, 'B'), (2, 'B'), (2, 'a');
INSERT INTO sites VALUES (5, 'a');
INSERT INTO notes VALUES (0, 2, 2, 'ab');
-- step
BEGIN;
DELETE FROM sites WHERE sid = 1;
INSERT INTO sites VALUES (5, 'B');
COMMIT;
BEGIN;
INSERT INTO sites VALUES (2, 'ab');
DELETE FROM notes WHERE nid = 2;
INSERT INTO sites VALUES (5, 'B');
COMMIT;
-- step
TRUNCATE sites;
