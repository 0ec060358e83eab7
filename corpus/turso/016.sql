-- engine: turso
-- origin: grown
-- transitions: rollback | rollback | rollback |  |  |  | several_tables | several_tables |  | rollback | rollback | rollback |  |  |  |  |  |  |  |  |  |  | several_tables | several_tables | several_tables |  |  |  | several_tables | several_tables |  |  |
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int);
-- view v1
SELECT r1.nid, r1.sid, r1.w, r1.u % 2 AS c1 FROM notes AS r1 UNION ALL SELECT r2.x, r2.id, r2.k, r2.x AS c2 FROM stock AS r2;
-- step
BEGIN;
INSERT INTO notes VALUES (2, 0, 2, 2), (0, 0, 1, 1);
-- step
UPDATE notes SET u = 0 WHERE nid = 0;
-- step
-- refresh
ROLLBACK;
-- step
INSERT INTO notes VALUES (1, 0, 2, 2);
-- step
UPDATE notes SET u = 1 WHERE nid = 1;
-- step
INSERT INTO notes VALUES (3, 3, 2, 1);
-- step
INSERT INTO stock VALUES (2, 3, 1, 'b');
-- step
-- reconnect
UPDATE notes SET sid = sid + 1 WHERE nid = 3;
-- step
BEGIN;
UPDATE notes SET w = -1 WHERE w = 1;
-- step
COMMIT;
BEGIN;
UPDATE notes SET u = 2 WHERE u = 1;
-- step
INSERT INTO notes VALUES (2, 1, 1, -1);
-- step
ROLLBACK;
DELETE FROM notes WHERE nid = 1;
-- step
UPDATE notes SET w = 2 WHERE nid = 3;
-- step
DELETE FROM notes WHERE sid = 4;
-- step
INSERT INTO notes VALUES (3, 4, 2, 2);
-- step
DELETE FROM notes WHERE nid = 3;
-- step
INSERT INTO notes VALUES (3, 2, 1, 1);
-- step
INSERT INTO notes VALUES (4, 1, 1, 2);
-- step
INSERT INTO notes VALUES (2, -1, -1, -1);
-- step
DELETE FROM notes WHERE sid = 1;
-- step
BEGIN;
INSERT INTO notes VALUES (3, 2, 1, 3), (1, 0, 0, 1) ON CONFLICT (nid) DO UPDATE SET w = excluded.w;
-- step
COMMIT;
DELETE FROM notes WHERE u = -1;
-- step
INSERT INTO notes VALUES (5, 1, 0, 1);
-- step
UPDATE stock SET k = 1 WHERE id = 2;
-- step
DELETE FROM stock WHERE id = 2;
-- step
INSERT INTO notes VALUES (2, 1, 2, 1);
-- step
UPDATE notes SET u = 0 WHERE nid = 3;
-- step
DELETE FROM notes WHERE nid = 1;
-- step
INSERT INTO notes VALUES (1, 1, 2, 2);
-- step
INSERT INTO stock VALUES (3, 1, 3, 'ab');
-- step
DELETE FROM stock WHERE k = 1;
-- step
UPDATE notes SET u = -1 WHERE nid = 5;
-- step
BEGIN;
INSERT INTO notes VALUES (6, 2, -1, 1), (7, -1, -1, 2), (4, 1, -1, 1), (-1, 1, -1, 2);
