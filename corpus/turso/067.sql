-- engine: turso
-- origin: grown
-- transitions: |  |  | rollback | rollback | rollback
-- setup
CREATE TABLE notes (nid integer PRIMARY KEY, sid int NOT NULL CHECK (sid <> -7));
INSERT INTO notes VALUES (1, 3), (2, 2), (4, 0);
-- view v1
SELECT DISTINCT r1.nid, r1.sid FROM notes AS r1;
-- step
DELETE FROM notes WHERE nid = 2;
-- step
INSERT INTO notes VALUES (3, 0), (2, 0), (6, 0), (0, 0);
-- step
INSERT INTO notes VALUES (10, 0);
-- step
BEGIN;
INSERT INTO notes VALUES (9, -1);
-- step
INSERT INTO notes VALUES (11, 2);
-- step
ROLLBACK;
