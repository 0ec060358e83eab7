-- engine: pg_ivm
-- origin: grown
-- transitions: |  | first_match |  |  |  | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | to_null | first_match last_match | first_match last_match | last_match | first_match from_null several_tables | first_match from_null several_tables | first_match from_null several_tables | first_match from_null several_tables | key_changed last_match several_tables | key_changed last_match several_tables | first_match key_changed last_match several_tables | first_match several_tables | first_match several_tables | last_match |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date);
CREATE INDEX ON items (k);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, ok boolean);
CREATE INDEX ON stock (ok);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int, city text, big bigint);
INSERT INTO items VALUES (3, 1, 3, 'B', 0.00, '1995-01-31'), (4, 1, -1, 'a', 10.00, '1996-02-29'), (5, 1, -1, NULL, 2.25, '1995-03-01'), (2, 1, -1, 'a', 10.00, '1996-02-29');
INSERT INTO stock VALUES (1, -1, NULL, NULL), (4, -1, -1, FALSE), (2, NULL, -1, FALSE);
INSERT INTO sites VALUES (3, -1, 1, 1, 'b', 2), (4, 2, -1, 2, 'a', 2), (1, -1, 1, -1, 'a', -1), (2, 1, -1, 1, 'a', NULL), (5, 1, 0, 3, NULL, 1);
-- view v1
SELECT r1.id, r2.sid, r3.id AS r3_id, r1.n, r2.y, r1.k, r3.k AS c1, r2.z FROM items AS r1 JOIN (sites AS r2 LEFT JOIN items AS r3 ON r2.z = r3.k) ON r1.k = r3.k;
-- view v2
SELECT sid, y, city FROM sites WHERE city IN ('a', 'b');
-- view v3
SELECT items.k, big, CAST(stock.x AS float8) AS c1 FROM items JOIN (sites JOIN stock ON z = stock.k) ON items.x = sites.k;
-- view v4
SELECT k, count(big) AS c1, avg(big) AS c2 FROM sites AS r1 WHERE NOT ((big <= 2)) GROUP BY k;
-- view v5
SELECT id, k FROM (SELECT id, k, x FROM stock WHERE k IS NOT NULL) AS r1 WHERE k = x;
-- view v6
SELECT r1.id, r1.k, r1.ok, r2.k AS c1, r2.d > DATE '1996-02-29' AS c2, r1.x, r2.x AS c3 FROM stock AS r1 LEFT JOIN items AS r2 ON r1.x = r2.x;
-- step
-- skip: v1, v2, v4, v5, v6
UPDATE sites SET k = k + 2 WHERE sid = 1;
-- step
-- fails
INSERT INTO sites VALUES (7, -1, 3, 1, 'a', 2), (9, -1, 1, 1, 'a', 1), (5, 1, 0, 3, NULL, 1);
INSERT INTO stock VALUES (5, -1, -1, TRUE);
-- step
-- skip: v5, v6
INSERT INTO sites VALUES (7, -1, 0, -1, 'b', 0), (9, 0, -1, NULL, 'b', 3), (6, 3, 2, 1, 'b', 1), (8, -1, 1, 1, 'b', 3);
-- step
-- skip: v1, v3, v5
INSERT INTO sites VALUES (13, NULL, 1, NULL, 'b', 3);
-- step
-- skip: v1, v3, v5, v6
DELETE FROM sites WHERE sid = 13;
-- step
-- skip: v1, v3, v5, v6
INSERT INTO sites VALUES (13, NULL, 1, NULL, 'b', 3);
-- step
-- skip: v2, v5
UPDATE items SET k = k + -1 WHERE id BETWEEN 2 AND 4;
-- step
-- skip: v1, v3, v4, v5, v6
INSERT INTO sites VALUES (10, 1, 1, NULL, 'a', -1);
-- step
-- skip: v2, v4
DELETE FROM items WHERE id = 5;
-- step
-- skip: v1, v2, v4
UPDATE stock SET ok = FALSE, x = NULL WHERE id = 5;
-- step
-- skip: v2, v4, v5
DELETE FROM items WHERE n = 10.00;
-- step
-- skip: v1, v2, v4, v5
INSERT INTO items VALUES (4, 0, -1, 'a', 10.00, '1996-02-29'), (2, 0, -1, 'a', 10.00, '1996-02-29');
-- step
-- skip: v1, v2, v4
DELETE FROM stock WHERE x = -1;
-- step
-- skip: v1, v3, v4, v5, v6
BEGIN;
INSERT INTO sites VALUES (11, 1, 0, 3, NULL, 1);
-- step
-- skip: v1, v2, v4
SAVEPOINT p;
UPDATE stock SET x = -1 WHERE id = 1;
-- step
ROLLBACK TO p;
DELETE FROM stock WHERE id = 1;
-- step
-- skip: v1, v3, v4, v5, v6
COMMIT;
-- step
-- skip: v1, v3, v4, v5, v6
BEGIN;
UPDATE items SET n = n WHERE id = 2;
UPDATE sites SET sid = 16 WHERE sid = 2;
-- step
-- skip: v1, v4, v5
DELETE FROM stock WHERE id = 5;
-- step
-- skip: v2, v3, v4, v5, v6
COMMIT;
INSERT INTO items VALUES (5, 3, NULL, 'ab', 1.00, '1995-01-31'), (1, 3, 2, 'b', 0.00, NULL);
-- step
-- skip: v1, v2, v4, v5
INSERT INTO items VALUES (8, 0, 2, 'ab', 0.50, '1996-02-29');
INSERT INTO stock VALUES (3, 2, 1, FALSE);
-- step
-- skip: v3, v4, v5, v6
DELETE FROM sites WHERE sid = 1;
-- step
-- skip: v2, v4, v5, v6
DELETE FROM items WHERE k = 3;
-- step
-- skip: v1, v4, v5, v6
INSERT INTO sites VALUES (7, -1, 0, 2, 'b', 0), (2, 2, NULL, 2, 'b', 1) ON CONFLICT (sid) DO UPDATE SET z = excluded.z;
