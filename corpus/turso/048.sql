-- engine: turso
-- origin: grown
-- transitions: several_tables | several_tables |  |  |  |  |  |  | several_tables | several_tables | several_tables | several_tables | several_tables |  |  |  |  |  | several_tables | several_tables | several_tables |  |
-- setup
CREATE TABLE items (id integer PRIMARY KEY, x int UNIQUE);
CREATE TABLE stock (id integer PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (2, 1), (4, 4), (3, 2);
INSERT INTO stock VALUES (3, 2, 0), (1, 1, 2), (6, 2, 1);
-- view v1
SELECT id, x FROM items AS r1 UNION ALL SELECT id, x FROM stock AS r2 WHERE id <> 0;
-- step
INSERT INTO items VALUES (5, 3);
-- step
INSERT INTO stock VALUES (4, 1, 0);
-- step
UPDATE stock SET x = x + -1 WHERE id = 1;
-- step
DELETE FROM items WHERE x = 4;
-- step
DELETE FROM stock WHERE id = 1;
-- step
INSERT INTO stock VALUES (1, 1, 3);
-- step
-- reconnect
INSERT INTO stock VALUES (2, 0, 3), (0, 3, 3), (5, 2, 2);
-- step
DELETE FROM items WHERE id = 5;
-- step
DELETE FROM stock WHERE id = 1;
-- step
INSERT INTO items VALUES (4, 4);
-- step
INSERT INTO stock VALUES (7, 2, 1);
-- step
INSERT INTO items VALUES (7, 7);
-- step
INSERT INTO stock VALUES (1, 2, -1);
-- step
DELETE FROM stock WHERE id = 1;
-- step
INSERT INTO stock VALUES (-1, 2, 1), (11, 3, 1), (10, 1, 1), (1, -1, 1);
-- step
INSERT INTO stock VALUES (1, -1, 0), (14, 1, 0) ON CONFLICT (id) DO UPDATE SET x = excluded.x;
-- step
UPDATE stock SET x = 3 WHERE id = -1;
-- step
DELETE FROM stock WHERE id = 4;
-- step
DELETE FROM stock WHERE id = 7;
-- step
INSERT INTO items VALUES (1, 6);
-- step
DELETE FROM stock WHERE id = 6;
-- step
INSERT INTO stock VALUES (7, 2, 0);
-- step
DELETE FROM stock WHERE x = 0;
