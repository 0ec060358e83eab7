-- engine: pg_trickle
-- origin: grown
-- transitions: | last_match several_tables | last_match several_tables | key_changed several_tables | first_match last_match | first_match last_match
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int, x int);
CREATE TABLE sites (sid int PRIMARY KEY, k int, big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, tag text);
INSERT INTO stock VALUES (1, 2, 2), (5, 0, 2), (6, 2, 0), (4, 3, 1);
INSERT INTO notes VALUES (2, 2, 2, 'B'), (4, 0, 2, 'b'), (5, 2, 3, 'b'), (1, 0, 0, 'B'), (3, 1, 0, 'ab');
-- view v1 IMMEDIATE
SELECT r2.nid, r2.u, r2.tag, r2.sid FROM notes AS r2 WHERE NOT (((r2.nid = 2) OR (r2.nid < r2.sid))) AND EXISTS(SELECT 1 FROM stock AS r1 WHERE r1.x = r2.u);
-- view v2 DIFFERENTIAL
SELECT r1.nid, r1.u, r1.tag FROM notes AS r1 WHERE NOT EXISTS(SELECT 1 FROM sites AS r2 WHERE r2.k = r1.sid AND r2.k <> r1.sid);
-- step
-- skip: v2
UPDATE stock SET x = 2 WHERE x = 1;
UPDATE notes SET sid = 3 WHERE nid = 1;
-- step
BEGIN;
DELETE FROM notes WHERE sid = 2;
SAVEPOINT p;
DELETE FROM notes WHERE nid = 4;
DELETE FROM stock WHERE id BETWEEN 1 AND 4;
-- refresh
ROLLBACK TO p;
UPDATE notes SET u = 2 WHERE nid = 3;
COMMIT;
-- step
INSERT INTO stock VALUES (2, 2, 2);
INSERT INTO stock VALUES (8, 1, 2);
INSERT INTO notes VALUES (7, -1, 2, 'a');
INSERT INTO notes VALUES (5, 2, 2, 'a');
DELETE FROM stock WHERE id = 6;
-- step
UPDATE notes SET nid = 9 WHERE nid = 5;
COPY stock FROM STDIN (FORMAT csv);
-- copy: 6,2,2
DELETE FROM notes WHERE nid = 9;
-- step
-- skip: v2
DELETE FROM stock WHERE x = 2;
-- step
-- skip: v2
INSERT INTO stock VALUES (1, 2, 2), (5, 0, 2), (4, 3, 2), (2, 2, 2), (8, 1, 2), (6, 2, 2);
