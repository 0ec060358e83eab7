-- engine: turso
-- origin: grown
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE notes (nid integer PRIMARY KEY, sid int, w int, tag text);
INSERT INTO items VALUES (4, 1, 1), (1, 2, 1), (6, 2, -1);
INSERT INTO notes VALUES (4, 1, 0, 'ab'), (3, -1, NULL, 'ab'), (2, 2, 3, 'B'), (6, -1, -1, 'b'), (8, 0, 1, 'ab'), (7, 1, 3, NULL), (5, NULL, 0, 'B');
-- view v1
SELECT DISTINCT r1.sid, r1.nid FROM notes AS r1 UNION ALL SELECT r2.sid, r2.nid FROM notes AS r2 WHERE r2.tag IS NOT NULL;
-- step
-- skip: v1
INSERT INTO items VALUES (3, 3, -1), (5, 0, NULL);
-- step
-- reconnect
INSERT INTO notes VALUES (-2, NULL, NULL, NULL), (0, 0, -1, 'b'), (-1, -1, 3, NULL), (10, NULL, 2, 'B');
