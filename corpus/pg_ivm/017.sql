-- engine: pg_ivm
-- origin: grown
-- transitions: | first_match several_tables | first_match several_tables to_null | first_match last_match several_tables | first_match last_match several_tables | first_match several_tables | first_match from_null last_match several_tables | first_match from_null last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match several_tables | first_match last_match | first_match last_match | from_null last_match several_tables to_null | from_null last_match several_tables to_null | from_null last_match several_tables to_null
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, n numeric(9, 2));
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, f float8, ok boolean);
CREATE TABLE sites (sid int, k int, y int, z int, PRIMARY KEY (sid, y));
CREATE TABLE notes (nid int, sid int, u int, PRIMARY KEY (nid, sid));
INSERT INTO items VALUES (3, NULL, NULL, -1.50), (5, 1, 0, 10.00);
INSERT INTO stock VALUES (3, 2, 1, 1.0, TRUE);
INSERT INTO sites VALUES (1, 2, 2, 2), (1, 3, 3, 2), (5, 1, 2, 2);
INSERT INTO notes VALUES (1, 1, 2), (3, 2, 2);
-- view v1
SELECT greatest(sites.k, (-1)) AS k, sites.k AS c1 FROM sites WHERE y = z;
-- view v3
WITH w2 AS (SELECT items.k, items.x FROM items WHERE items.k IS NOT NULL), w1 AS (SELECT sites.sid, sites.k, sites.z FROM sites WHERE sites.k > 2) SELECT w2.x, sum(w2.k) AS c1 FROM w2 JOIN w1 ON w2.k = w1.sid GROUP BY w2.x;
-- view v4
SELECT stock.id, stock.x, items.id AS c1 FROM stock LEFT JOIN items ON stock.id = items.id WHERE (stock.f <= CAST(1.0 AS float8)) < stock.ok;
-- step
-- skip: v3, v4
UPDATE sites SET k = 1 WHERE sid = 1 AND y = 2;
-- step
-- skip: v1, v3, v4
INSERT INTO notes VALUES (4, 4, 2);
INSERT INTO stock VALUES (1, 2, 0, 0.5, FALSE);
INSERT INTO items VALUES (1, NULL, 3, 0.50);
-- step
-- skip: v1, v4
INSERT INTO stock VALUES (2, NULL, 1, 0.5, TRUE);
INSERT INTO items VALUES (2, 5, 2, NULL);
UPDATE stock SET x = NULL WHERE x = 1;
-- step
-- skip: v1, v4
DELETE FROM items WHERE id = 2;
DELETE FROM items WHERE id = 5;
-- step
-- skip: v1, v3, v4
INSERT INTO sites VALUES (0, 2, 2, 3);
DELETE FROM sites WHERE sid = 1 AND y = 3;
INSERT INTO items VALUES (6, 3, 0, NULL);
-- step
-- skip: v1, v4
INSERT INTO sites VALUES (3, 3, 7, 2);
-- step
-- skip: v1, v4
INSERT INTO notes VALUES (3, 2, 2), (7, 2, 2) ON CONFLICT (nid, sid) DO UPDATE SET u = excluded.u;
DELETE FROM stock WHERE id = 2;
UPDATE items SET k = 1;
-- step
-- skip: v3, v4
DELETE FROM sites WHERE k = 1;
-- step
-- skip: v1, v3, v4
DELETE FROM items WHERE id = 1;
-- step
-- skip: v3, v4
INSERT INTO sites VALUES (3, -1, 2, 2);
-- step
INSERT INTO items VALUES (2, NULL, 3, 0.00);
-- fails
INSERT INTO items VALUES (1, -1, -1, 0.00), (4, NULL, 3, -1.50), (6, 1, 0, NULL);
DELETE FROM sites WHERE sid = 3;
-- step
-- skip: v1, v4
DELETE FROM notes WHERE sid = 4;
INSERT INTO notes VALUES (4, 4, 2);
BEGIN;
INSERT INTO stock VALUES (6, 1, 2, NULL, FALSE), (5, 2, 1, 2.25, FALSE), (2, NULL, 1, 1.0, FALSE), (4, 2, 2, 1.0, FALSE);
-- step
-- skip: v1, v3, v4
INSERT INTO notes VALUES (8, 3, 1);
-- step
-- skip: v1, v3, v4
INSERT INTO items VALUES (1, NULL, 1, 10.00);
-- step
-- skip: v3, v4
UPDATE sites SET z = 1 WHERE sid = 0 AND y = 2;
-- step
-- skip: v3, v4
UPDATE sites SET z = 2 WHERE sid = 0 AND y = 2;
-- step
-- skip: v3, v4
UPDATE sites SET z = 3 WHERE sid = 0 AND y = 2;
-- step
-- skip: v3
COMMIT;
INSERT INTO sites VALUES (1, -1, 1, 2), (5, -1, 3, 2), (5, -1, 1, 1), (2, -1, 2, 2);
-- step
-- skip: v3, v4
INSERT INTO items VALUES (8, 2, 2, 1.00);
INSERT INTO stock VALUES (8, 2, 1, -1.5, FALSE);
-- step
-- skip: v1, v3, v4
DELETE FROM items WHERE id = 1;
-- step
-- skip: v1, v3, v4
INSERT INTO items VALUES (1, NULL, 1, 10.00);
-- step
-- skip: v3
BEGIN;
UPDATE sites SET k = NULL WHERE sid = 5 AND y = 1;
-- step
-- skip: v1, v4
WITH written1 AS (UPDATE items SET x = NULL WHERE id = 8 RETURNING 1), written2 AS (INSERT INTO stock VALUES (7, 2, 1, 2.25, NULL) RETURNING 1), written3 AS (UPDATE stock SET f = 0.5, k = 0 WHERE id = 5 RETURNING 1), written4 AS (DELETE FROM notes WHERE nid = 1 AND sid = 1 RETURNING 1), written5 AS (DELETE FROM stock WHERE id = 6 RETURNING 1) UPDATE items SET x = -1 WHERE k = 1;
-- step
-- skip: v3, v4
COMMIT;
UPDATE sites SET k = 1 WHERE y = 2;
