-- engine: pg_trickle
-- origin: grown
-- transitions: | extreme_removed |  | extreme_removed from_null to_null | extreme_removed |
-- mode: DIFFERENTIAL
-- setup
SET pg_trickle.template_cache = 'off';
SET pg_trickle.ivm_recursive_max_depth = '1000';
SET pg_trickle.cleanup_use_truncate = 'off';
CREATE TABLE notes (nid int PRIMARY KEY, w int);
CREATE INDEX ON notes (w);
INSERT INTO notes VALUES (4, 0), (1, 2), (2, 2);
-- view v1 DIFFERENTIAL
SELECT w, nid, max(w) AS c1 FROM notes GROUP BY w, nid HAVING (nid, 3) < (3, 2);
-- step
INSERT INTO notes VALUES (7, 0);
UPDATE notes SET w = 1 WHERE nid = 2;
-- step
UPDATE notes SET w = 3 WHERE w = 0;
DELETE FROM notes WHERE nid = 4;
DELETE FROM notes WHERE w = 1;
DELETE FROM notes WHERE w = 2;
UPDATE notes SET w = 1 WHERE nid = 7;
-- step
INSERT INTO notes VALUES (2, 1);
-- step
UPDATE notes SET w = 2 WHERE nid = 7;
DELETE FROM notes WHERE nid = 7;
INSERT INTO notes VALUES (5, 1);
INSERT INTO notes VALUES (3, 1);
UPDATE notes SET w = NULL WHERE nid = 5;
UPDATE notes SET w = 3 WHERE nid = 5;
UPDATE notes SET w = 2 WHERE w = 3;
DELETE FROM notes WHERE w = 1;
-- step
INSERT INTO notes VALUES (2, 1), (3, 1);
-- step
INSERT INTO notes VALUES (7, 2), (1, 0);
