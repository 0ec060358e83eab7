-- engine: pg_ivm
-- origin: grown
-- transitions: last_match several_tables | last_match several_tables | last_match several_tables |  |  |  |  |  | to_null | first_match rollback several_tables | first_match rollback several_tables | first_match rollback several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int, big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, body text);
INSERT INTO items VALUES (4, 2, 2, 'B', 1.00, '1996-02-29'), (1, 2, 3, 'b', 1.50, '1995-01-31'), (5, 1, -1, 'ab', NULL, '1996-02-29');
INSERT INTO stock VALUES (3, 1, 1, 'b', FALSE);
INSERT INTO sites VALUES (2, NULL, -1, 2, 3);
INSERT INTO notes VALUES (4, 0, 0, 'a'), (3, 1, 4, 'B'), (5, 3, 1, 'ab'), (1, 2, 1, NULL), (6, 2, 1, 'b');
-- view v1
SELECT y, max(k) AS c1 FROM sites WHERE z < big GROUP BY y;
-- view v2
SELECT DISTINCT nid, sid, body FROM notes;
-- view v3
SELECT r1.nid, r1.body, items.x, r2.u, items.id FROM notes AS r1 CROSS JOIN (notes AS r2 LEFT JOIN items ON r2.u = items.id);
-- view v4
SELECT x, d FROM (SELECT x, d FROM items WHERE n > 0.50) AS r2 WHERE (CASE WHEN (x > 2) THEN d ELSE DATE '1995-01-31' END) < d;
-- view v5
SELECT id, r1.s || 'b' AS s FROM (SELECT id, s FROM stock WHERE x <= 1) AS r1;
-- view v6
SELECT stock.id, stock.k, stock.x, coalesce(stock.k, stock.x) AS c1, items.id AS c2 FROM stock JOIN items ON stock.x = items.k;
-- step
-- skip: v1, v4, v5, v6
BEGIN;
DELETE FROM notes WHERE nid = 5;
-- step
-- skip: v1, v4, v5, v6
DELETE FROM items WHERE id = 1;
-- step
SAVEPOINT p;
-- fails
INSERT INTO items VALUES (1, 1, 2, 'ab', -1.50, '1995-03-01'), (3, 3, 1, 'b', 0.50, '1995-01-31'), (4, 2, 2, 'B', 1.00, '1996-02-29');
ROLLBACK TO p;
COMMIT;
-- step
-- skip: v2, v3, v5, v6
DELETE FROM sites WHERE y = -1;
-- step
BEGIN;
INSERT INTO sites VALUES (1, NULL, 2, NULL, 1), (4, NULL, 2, NULL, NULL);
SAVEPOINT p;
-- fails
INSERT INTO items VALUES (0, 1, 1, 'a', -0.50, '1996-02-29'), (3, 2, 2, 'ab', 1.50, '1995-03-01'), (5, 1, -1, 'ab', NULL, '1996-02-29');
ROLLBACK TO p;
COMMIT;
-- step
-- skip: v1, v4, v5, v6
DELETE FROM notes WHERE nid = 1;
-- step
-- skip: v1, v3, v6
INSERT INTO stock VALUES (1, 3, 0, 'B', NULL);
-- step
-- skip: v1, v2, v4, v5, v6
UPDATE notes SET u = u + 1 WHERE sid = 2;
-- step
-- skip: v1, v5, v6
UPDATE items SET x = NULL WHERE id = 4;
-- step
-- skip: v1, v2, v3, v4, v5
BEGIN;
INSERT INTO stock VALUES (4, 2, 2, 'b', TRUE), (5, 0, 2, 'b', FALSE), (6, 3, 2, 'b', TRUE), (2, 1, 2, 'ab', TRUE);
-- step
-- skip: v1, v4, v5, v6
INSERT INTO notes VALUES (5, 1, 4, 'b');
-- step
ROLLBACK;
