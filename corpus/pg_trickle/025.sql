-- engine: pg_trickle
-- origin: grown
-- transitions: |  | from_null | from_null | truncate | to_null
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE notes (nid int PRIMARY KEY, w int CHECK (w <> -7) REFERENCES notes ON DELETE SET NULL ON UPDATE CASCADE, tag text);
INSERT INTO notes VALUES (0, NULL, 'NULL'), (1, 0, 'a');
-- view v1 DIFFERENTIAL
WITH w1 AS (SELECT r1.nid, r1.w, r1.tag FROM notes AS r1) SELECT r2.nid, r2.w, r2.tag FROM w1 AS r2 WHERE r2.nid <= 1;
-- step
UPDATE notes SET tag = 'NULL' WHERE nid = 1;
-- step
-- alter: v1
WITH w1 AS (SELECT r1.nid, r1.w, r1.tag FROM notes AS r1) SELECT r2.nid, r2.w, r2.tag FROM w1 AS r2 WHERE r2.nid <= 1;
DELETE FROM notes WHERE nid = 1;
-- step
UPDATE notes SET w = 0 WHERE nid = 0;
INSERT INTO notes VALUES (1, 0, '');
INSERT INTO notes VALUES (2, 0, 'B'), (5, 1, NULL);
-- step
UPDATE notes SET tag = 'b';
-- step
TRUNCATE notes;
-- step
INSERT INTO notes VALUES (2, NULL, 'B'), (3, NULL, 'B');
UPDATE notes SET tag = 'a' WHERE nid = 3;
UPDATE notes SET tag = NULL WHERE nid = 2;
INSERT INTO notes VALUES (1, NULL, 'ab');
