-- engine: pg_trickle
-- origin: grown
-- transitions: extreme_removed truncate |  | first_match last_match several_tables | last_match several_tables | several_tables | extreme_removed first_match last_match several_tables | first_match several_tables |  |  | several_tables | several_tables |
-- setup
CREATE TABLE items (id int PRIMARY KEY, x int, s text, n numeric(9, 2));
CREATE TABLE stock (id int PRIMARY KEY, x int, s text, ok boolean);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, w int);
INSERT INTO items VALUES (3, -1, 'a', 0.00), (5, 2, 'b', 10.00);
INSERT INTO stock VALUES (3, 0, 'ab', TRUE), (5, 1, 'b', TRUE), (2, 2, 'a', TRUE), (-1, 2, 'b', FALSE);
INSERT INTO notes VALUES (3, 1, 2), (1, 3, 2), (0, -1, -1);
-- view v2 IMMEDIATE
SELECT id, x FROM (SELECT id, x FROM stock) AS r2;
-- step
-- skip: v2
TRUNCATE items;
-- step
-- skip: v2
INSERT INTO items VALUES (1, 1, 'a', -1.50);
-- step
-- skip: v2
INSERT INTO notes VALUES (6, 5, 3), (5, 0, 1);
UPDATE notes SET sid = 2 WHERE nid = 3;
DELETE FROM notes WHERE nid = 3;
INSERT INTO items VALUES (3, 1, 'a', 1.00);
-- step
UPDATE stock SET x = 1, s = 'a';
INSERT INTO stock VALUES (2, 2, 'a', TRUE), (4, 3, 'a', FALSE) ON CONFLICT (id) DO UPDATE SET x = excluded.x;
DELETE FROM notes WHERE nid = 6;
-- step
UPDATE items SET s = 'B' WHERE id = 1;
INSERT INTO stock VALUES (1, 3, 'B', FALSE);
-- step
-- skip: v2
UPDATE notes SET sid = 1 WHERE nid = 5;
UPDATE items SET s = 'ab' WHERE id = 1;
-- step
-- skip: v2
WITH written AS (INSERT INTO notes VALUES (6, 5, 1) RETURNING 1) INSERT INTO items VALUES (2, 3, 'a', 2.25);
-- step
-- skip: v2
UPDATE notes SET sid = 5 WHERE sid = -1;
-- step
-- skip: v2
UPDATE items SET s = 'b' WHERE id = 2;
INSERT INTO items VALUES (4, -1, 'ab', 2.25);
-- step
DELETE FROM stock WHERE id = -1;
INSERT INTO stock VALUES (-1, 2, 'a', FALSE);
UPDATE items SET x = 3 WHERE x = 1;
INSERT INTO stock VALUES (9, 3, 'ab', FALSE);
-- step
INSERT INTO stock VALUES (7, 1, 'a', TRUE);
INSERT INTO stock VALUES (11, 3, 'B', FALSE);
UPDATE notes SET sid = sid + 1 WHERE nid = 1;
-- step
UPDATE stock SET x = x + 1 WHERE id BETWEEN 4 AND 5;
