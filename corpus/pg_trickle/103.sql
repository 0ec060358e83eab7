-- engine: pg_trickle
-- origin: grown
-- settings: default
-- options: write_and_refresh
-- transitions: first_match last_match | first_match last_match | rollback several_tables | several_tables |  | last_match | first_match from_null last_match | first_match | first_match | last_match rollback several_tables | several_tables | last_match |  | first_match several_tables | first_match last_match | first_match last_match | last_match several_tables | first_match several_tables | last_match truncate | first_match several_tables | last_match to_null | first_match last_match several_tables | first_match several_tables to_null |
-- setup
CREATE TABLE sites (k int, y int, city text);
CREATE TABLE notes (nid int, w int);
INSERT INTO sites VALUES (1, NULL, 'ab'), (1, 1, NULL), (2, 1, 'B'), (1, NULL, 'ab');
INSERT INTO notes VALUES (1, 2), (1, 3), (1, 0), (5, 2), (2, 0);
-- view v1 AUTO
SELECT sites.y, sites.city FROM sites WHERE sites.k IN (SELECT notes.nid FROM notes);
-- step
DELETE FROM sites WHERE k = 2;
-- step
INSERT INTO sites VALUES (2, 1, 'B');
-- step
BEGIN;
INSERT INTO sites VALUES (1, 2, 'a');
INSERT INTO notes VALUES (1, 0);
ROLLBACK;
-- step
INSERT INTO sites VALUES (1, 1, 'b');
INSERT INTO notes VALUES (1, 2);
-- step
BEGIN;
INSERT INTO sites VALUES (2, 1, 'a');
COMMIT;
-- step
DELETE FROM sites WHERE y = 1;
-- step
UPDATE sites SET k = 2, y = 3 WHERE city = 'ab';
-- step
INSERT INTO sites VALUES (1, 2, 'B');
-- step
INSERT INTO notes VALUES (8, 2);
INSERT INTO sites VALUES (2, NULL, 'ab'), (2, -1, NULL), (NULL, 3, 'B'), (8, NULL, 'B');
-- step
BEGIN;
DELETE FROM notes WHERE nid = 2;
DELETE FROM sites WHERE k = 1 AND y = 2 AND city = 'B';
ROLLBACK;
INSERT INTO notes VALUES (NULL, 2);
-- step
INSERT INTO sites VALUES (2, 1, 'b');
COPY notes FROM STDIN (FORMAT csv);
-- copy: 12,-1
-- copy: 5,3
-- copy: 2,2
INSERT INTO sites VALUES (0, 0, NULL), (0, -1, 'B'), (0, -1, NULL);
-- step
DELETE FROM sites WHERE k = 0 AND y = -1 AND city IS NULL;
UPDATE sites SET k = 2 WHERE k = 8 AND y IS NULL AND city = 'B';
DELETE FROM sites WHERE city = 'ab';
-- step
INSERT INTO sites VALUES (2, 3, 'ab'), (2, 3, 'ab'), (2, NULL, 'ab');
-- step
DELETE FROM sites WHERE k = 0 AND y = 0 AND city IS NULL;
INSERT INTO notes VALUES (0, 2);
-- step
DELETE FROM notes WHERE nid = 1;
-- step
INSERT INTO notes VALUES (1, 2), (1, 3), (1, 0), (1, 2);
-- step
INSERT INTO sites VALUES (2, 3, 'ab');
WITH written AS (UPDATE notes SET nid = 8 WHERE nid = 0 RETURNING 1) DELETE FROM sites;
-- step
INSERT INTO notes VALUES (8, 1);
INSERT INTO sites VALUES (8, 1, 'ab');
-- step
TRUNCATE sites;
-- step
DELETE FROM notes WHERE nid = 8;
INSERT INTO sites VALUES (12, NULL, 'B');
INSERT INTO notes VALUES (12, 0);
INSERT INTO sites VALUES (5, NULL, 'B'), (0, 2, 'a'), (NULL, 3, 'a'), (12, 0, 'a');
INSERT INTO sites VALUES (3, 2, 'a'), (3, -1, 'ab'), (3, 2, 'B');
-- step
DELETE FROM sites WHERE k = 5;
UPDATE sites SET city = NULL WHERE city = 'B';
DELETE FROM sites WHERE k = 0 AND y = 2 AND city = 'a';
-- step
DELETE FROM notes WHERE nid = 12;
UPDATE notes SET nid = 10 WHERE nid = 2;
INSERT INTO sites VALUES (3, 2, 'ab');
INSERT INTO notes VALUES (3, 1);
-- step
UPDATE sites SET city = city WHERE k = 12 AND y IS NULL AND city IS NULL;
UPDATE notes SET nid = NULL WHERE nid = 1;
DELETE FROM notes WHERE nid = 10;
INSERT INTO notes VALUES (10, 2);
INSERT INTO sites VALUES (NULL, 3, 'a');
INSERT INTO sites VALUES (5, 2, 'B');
-- refresh
DELETE FROM sites WHERE city IS NULL;
-- step
DELETE FROM sites WHERE k IS NULL AND y = 3 AND city = 'a';
DELETE FROM notes WHERE nid IS NULL;
INSERT INTO notes VALUES (NULL, 2), (NULL, 2), (NULL, 3), (NULL, 0), (NULL, 2);
INSERT INTO sites VALUES (5, 2, 'B');
