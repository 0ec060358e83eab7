-- engine: turso
-- origin: grown
-- transitions: key_changed | first_match | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int);
CREATE TABLE notes (nid int PRIMARY KEY, sid int);
INSERT INTO stock VALUES (3, 3), (4, 2), (1, 2), (6, 1);
-- view v2
SELECT DISTINCT r1.sid, r1.nid FROM notes AS r1 UNION SELECT r2.id AS sid, r2.k AS nid FROM stock AS r2;
-- step
UPDATE stock SET id = 7 WHERE id = 3;
-- step
INSERT INTO notes VALUES (4, 1);
-- step
DELETE FROM notes WHERE sid = 1;
-- step
-- reconnect
INSERT INTO notes VALUES (2, NULL);
-- step
INSERT INTO stock VALUES (2, NULL);
