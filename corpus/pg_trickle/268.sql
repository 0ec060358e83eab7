-- engine: pg_trickle
-- origin: grown
-- transitions: several_tables | several_tables |  | rollback several_tables |  | several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, x int, s text, n numeric(9, 2));
CREATE TABLE notes (nid int PRIMARY KEY, u int, body text);
INSERT INTO notes VALUES (2, 2, 'B'), (3, -1, 'b');
-- view v1 DIFFERENTIAL
SELECT items.id, items.x, items.n FROM items WHERE items.s <> ALL (SELECT notes.body FROM notes);
-- step
INSERT INTO notes VALUES (4, -1, 'a');
INSERT INTO items VALUES (3, -1, 'ab', 10.00);
-- step
INSERT INTO items VALUES (1, 2, 'B', 2.25);
INSERT INTO notes VALUES (1, 0, 'b');
WITH written AS (UPDATE items SET x = 0 WHERE id = 3 RETURNING 1) INSERT INTO notes VALUES (6, 0, 'b');
-- step
INSERT INTO items VALUES (6, 3, 'ab', 0.00);
UPDATE items SET x = 1 WHERE id = 7;
-- step
INSERT INTO notes VALUES (5, 0, 'b');
UPDATE notes SET u = u + 2 WHERE nid = 5;
BEGIN;
UPDATE items SET s = 'a' WHERE id = 1;
UPDATE notes SET u = 3 WHERE u = 0;
-- refresh
ROLLBACK;
UPDATE items SET x = -1 WHERE id = 6;
-- step
DELETE FROM notes WHERE body = 'B';
-- step
DELETE FROM notes WHERE body = 'b';
UPDATE notes SET body = 'ab' WHERE nid = 4;
UPDATE items SET s = 'b' WHERE id BETWEEN 3 AND 6;
UPDATE items SET n = 0.00, x = 0 WHERE id = 1;
