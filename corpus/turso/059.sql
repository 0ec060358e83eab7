-- engine: turso
-- origin: grown
-- transitions: |  |  |
-- setup
CREATE TABLE items (id int PRIMARY KEY, x int, s text, n numeric(9, 2));
CREATE TABLE notes (nid int PRIMARY KEY, sid int, w int, tag text);
INSERT INTO items VALUES (3, 2, 'ab', 0.00), (2, 2, 'ab', 0.00), (0, 2, 'b', 2.25);
INSERT INTO notes VALUES (1, 2, NULL, 'ab'), (3, 1, NULL, 'a');
-- view v1
SELECT DISTINCT sid, nid FROM notes WHERE w IS NULL;
-- step
INSERT INTO notes VALUES (3, 0, NULL, 'a'), (4, 2, NULL, 'B') ON CONFLICT (nid) DO UPDATE SET sid = excluded.sid;
-- step
INSERT INTO notes VALUES (2, NULL, NULL, NULL);
-- step
-- skip: v1
UPDATE items SET x = x + 2 WHERE id = 3;
-- step
INSERT INTO items VALUES (5, 2, 'b', 10.00);
