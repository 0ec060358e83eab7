-- engine: pg_ivm
-- origin: grown
-- transitions: several_tables | several_tables |  |  |  | from_null | extreme_removed first_match several_tables | extreme_removed first_match several_tables | extreme_removed first_match several_tables | extreme_removed first_match several_tables | extreme_removed first_match several_tables |  |  | to_null | first_match last_match | first_match last_match |  |  | first_match last_match | first_match last_match | several_tables | several_tables |  |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, items_extra int[]);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int, rent numeric(9, 2), big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, notes_extra bytea);
INSERT INTO items VALUES (4, 2, 1, 'ab', '{}'), (5, 3, NULL, NULL, '{1,2}'), (6, 2, 1, 'B', '{}'), (1, NULL, 2, 'ab', '{1,2}'), (2, 1, 1, 'B', '{1,2}'), (8, 1, -1, 'B', '{}');
INSERT INTO sites VALUES (4, 0, NULL, 1, NULL, 0), (2, 2, 2, 0, 1.00, 0), (5, -1, 1, 0, 2.25, 0), (1, 2, 1, 2, 1.00, 0);
INSERT INTO notes VALUES (1, 2, 'ab');
-- view v1
SELECT x, k, min(x) AS c1, CASE WHEN ((k, x) < (0, 3)) THEN x ELSE k END AS c2 FROM items GROUP BY x, k;
-- view v3
SELECT stock.k, items.s FROM stock JOIN items ON stock.x < items.x;
-- view v4
WITH w1 AS (SELECT r1.k, r1.s FROM items AS r1) SELECT r2.k, count(*) AS c1 FROM w1 AS r2 GROUP BY r2.k;
-- view v5
SELECT k, min(s) AS c1 FROM items GROUP BY k;
-- view v6
SELECT r1.id, r1.x, nid, r1.k, sid, r2.id AS c1 FROM items AS r1 JOIN (items AS r2 LEFT JOIN notes AS r3 ON r2.id = sid) ON r1.k = sid;
-- step
-- skip: v3, v4, v5, v6
INSERT INTO notes VALUES (2, 0, '');
-- step
-- skip: v3, v5
INSERT INTO items VALUES (9, 2, NULL, 'ab', NULL);
-- step
-- skip: v1, v3, v5, v6
DELETE FROM sites WHERE sid = 5;
-- step
-- skip: v1, v3, v4, v5
INSERT INTO sites VALUES (5, 1, 1, 0, 2.25, 0);
-- step
-- skip: v1, v3, v5
DELETE FROM items WHERE id = 4;
-- step
-- skip: v5
INSERT INTO items VALUES (1, 2, 2, 'ab', '{1,2}'), (7, NULL, 0, 'ab', '{}') ON CONFLICT (id) DO UPDATE SET k = excluded.k;
-- step
-- skip: v1, v3, v4, v6
UPDATE items SET s = 'b' WHERE id = 6;
-- step
-- skip: v3, v5
DELETE FROM items WHERE id = 6;
-- step
-- skip: v3
INSERT INTO items VALUES (4, 2, 1, 'B', '{1,2}');
-- step
-- skip: v1, v4, v5, v6
INSERT INTO stock VALUES (4, -1, -1, 'b');
-- step
-- skip: v1, v3, v4, v5
INSERT INTO notes VALUES (3, 1, 'ab');
-- step
-- skip: v3
DELETE FROM items WHERE x IS NULL;
-- step
INSERT INTO items VALUES (5, 3, NULL, NULL, '{1,2}'), (9, 2, NULL, 'ab', NULL);
-- step
-- skip: v3
UPDATE items SET k = NULL WHERE id = 8;
-- step
-- skip: v1, v3, v4
DELETE FROM notes WHERE nid = 3;
-- step
-- skip: v1, v3, v4, v5
INSERT INTO notes VALUES (3, 1, 'ab');
-- step
-- skip: v3, v5
DELETE FROM items WHERE id = 9;
-- step
-- skip: v1, v3, v4, v5, v6
INSERT INTO sites VALUES (7, 2, 2, 0, 1.00, 0);
-- step
-- skip: v3
UPDATE items SET k = 0 WHERE id = 4;
-- step
-- skip: v6
DELETE FROM items WHERE id = 4;
-- step
-- skip: v1
INSERT INTO items VALUES (4, 2, 2, 'B', '{}');
-- step
-- skip: v1, v3, v4, v5
UPDATE notes SET sid = 1 WHERE nid = 2;
-- step
-- skip: v5
BEGIN;
INSERT INTO items VALUES (3, 2, 1, 'ab', '{}');
-- step
-- skip: v1, v3, v4, v5
COMMIT;
