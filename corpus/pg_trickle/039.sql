-- engine: pg_trickle
-- origin: grown
-- transitions: several_tables to_null | first_match from_null several_tables |  | to_null | first_match last_match several_tables |
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int);
CREATE TABLE notes (nid int PRIMARY KEY, body text);
INSERT INTO items VALUES (3, -1, -1), (1, -1, -1), (6, -1, -1), (5, -1, -1);
INSERT INTO stock VALUES (3, 3, -1), (4, NULL, -1), (1, 2, -1), (-1, NULL, -1);
INSERT INTO notes VALUES (2, 'B'), (1, 'a'), (3, 'B'), (4, 'a');
-- view v1 DIFFERENTIAL
SELECT * FROM notes AS r1;
-- view v2 FULL
WITH w1 AS (SELECT DISTINCT k, x FROM items) SELECT id, x FROM stock WHERE (x, x) NOT IN (SELECT k, x FROM w1);
-- step
-- skip: v2
UPDATE items SET x = 2 WHERE id = 1;
INSERT INTO stock VALUES (6, 2, -1);
MERGE INTO items USING (VALUES (CAST(5 AS int), CAST(-1 AS int), CAST(-1 AS int)), (7, 1, -1)) AS new_rows(id, k, x) ON items.id = new_rows.id WHEN MATCHED THEN UPDATE SET x = new_rows.x WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x);
UPDATE stock SET x = NULL WHERE id = 6;
INSERT INTO notes VALUES (5, 'a'), (0, 'a');
-- step
-- skip: v2
UPDATE stock SET k = 1 WHERE id = 4;
INSERT INTO stock VALUES (5, 1, NULL);
INSERT INTO stock VALUES (8, 2, 0);
INSERT INTO items VALUES (9, 0, 0);
DELETE FROM notes WHERE body = 'a';
-- step
-- skip: v2
INSERT INTO notes VALUES (5, 'a');
-- step
-- skip: v2
UPDATE notes SET body = 'B' WHERE nid = 5;
DELETE FROM notes WHERE nid = 5;
UPDATE notes SET body = NULL WHERE nid = 3;
DELETE FROM notes WHERE nid = 3;
-- step
-- skip: v2
DELETE FROM stock WHERE x = -1;
INSERT INTO items VALUES (4, -1, -1);
INSERT INTO stock VALUES (7, 3, -1);
COPY notes FROM STDIN (FORMAT csv);
-- copy: 1,"a"
-- copy: 5,"a"
-- copy: 3,"ab"
DELETE FROM notes WHERE nid = 1;
UPDATE notes SET body = 'a' WHERE nid = 2;
-- step
-- skip: v2
DELETE FROM notes WHERE nid = 5;
