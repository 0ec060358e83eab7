-- engine: pg_ivm
-- origin: grown
-- transitions: |  | last_match | last_match | to_null | extreme_removed last_match several_tables truncate | first_match several_tables | first_match several_tables | first_match several_tables to_null | first_match several_tables to_null | first_match several_tables to_null | first_match | to_null | first_match several_tables | first_match several_tables | first_match several_tables |  | first_match several_tables to_null | first_match several_tables to_null |  | first_match last_match to_null | first_match last_match | key_changed | first_match several_tables | first_match from_null |  | first_match last_match | first_match last_match | last_match |  | first_match last_match to_null | first_match last_match to_null | first_match last_match to_null | several_tables to_null | several_tables to_null |  |  | first_match last_match | first_match last_match |  |  | extreme_removed last_match several_tables | extreme_removed last_match several_tables | extreme_removed last_match several_tables | first_match | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, d date);
CREATE TABLE stock (id int, k int, x int, s text, f float8, ok boolean);
CREATE TABLE sites (sid int, k int, city text, big bigint);
INSERT INTO items VALUES (1, 1, 3, 'b', NULL), (2, -1, -1, 'ab', '1995-03-01'), (6, 2, 2, 'ab', '1995-03-02'), (4, 2, 0, 'ab', '1995-01-31'), (5, 0, NULL, 'B', '1995-02-28');
INSERT INTO stock VALUES (3, 1, -1, 'ab', 1.0, TRUE), (3, 2, 0, 'B', 1.0, NULL), (2, 1, 1, 'b', 1.0, NULL), (2, NULL, -1, 'ab', 1.0, TRUE), (3, 3, 2, 'a', 1.0, TRUE), (2, 1, 1, 'b', 1.0, NULL);
INSERT INTO sites VALUES (1, -1, 'ab', 2), (0, 2, 'B', 1), (-1, 2, NULL, NULL);
-- view v1
SELECT r2.s, min(r2.k) AS c1 FROM items AS r1 JOIN stock AS r2 ON r1.id = r2.k GROUP BY r2.s;
-- view v2
SELECT items.id, r2.id AS r2_id, r3.id AS c3, r4.id AS r4_id, sites.sid, items.k, r2.s, r3.x, sites.city, r2.k AS c1, r2.f, r3.f AS c2, r4.f AS c4, r4.x AS c5 FROM items JOIN stock AS r2 ON items.id = r2.k JOIN stock AS r3 ON r2.f = r3.f AND items.id = r3.id JOIN (stock AS r4 LEFT JOIN sites ON r4.x = sites.sid) ON r2.f = r4.f;
-- view v3
SELECT count(*) AS c1, max(d) AS c2 FROM items AS r1 JOIN stock AS r2 ON r1.x = r2.x WHERE NOT ((CASE WHEN (d <> DATE '1995-03-01') THEN (r1.x > 0) END));
-- view v4
SELECT k, city, big, big AS c1 FROM sites;
-- view v5
SELECT k FROM items;
-- view v6
SELECT items.k, count(*) AS c1 FROM items JOIN stock ON items.id = stock.k GROUP BY items.k;
-- step
-- skip: v1, v3, v5, v6
INSERT INTO sites VALUES (1, 2, 'b', 2);
-- step
-- skip: v1, v3, v6
INSERT INTO sites VALUES (1, 1, 'b', 3);
-- step
-- skip: v1, v3, v4
INSERT INTO items VALUES (9, 3, 0, 'a', '1995-03-01');
-- step
-- skip: v3, v4
-- reconnect
DELETE FROM items WHERE id = 2;
-- step
-- skip: v1, v2, v4, v5, v6
UPDATE stock SET id = NULL WHERE id = 3;
-- step
-- skip: v2, v5
TRUNCATE stock, sites;
-- step
-- skip: v2, v3, v4
WITH written1 AS (INSERT INTO items VALUES (8, 2, 2, 'a', '1996-02-29') RETURNING 1), written2 AS (INSERT INTO stock VALUES (2, 6, 2, 'B', 0.5, FALSE), (NULL, 1, 2, 'b', 2.25, TRUE) RETURNING 1) INSERT INTO items VALUES (3, 0, 3, 'ab', '1995-03-01'), (7, 0, 2, 'b', NULL);
-- step
-- skip: v1, v2, v3, v5, v6
INSERT INTO sites VALUES (2, 3, 'ab', 1);
-- step
-- skip: v1, v2, v4, v5, v6
UPDATE stock SET id = id + 2 WHERE id = 2;
-- step
-- skip: v1, v2, v3, v4, v6
UPDATE items SET k = 2 WHERE k = 3;
-- step
-- skip: v1, v2, v3, v4
UPDATE items SET k = NULL WHERE id = 1;
-- step
-- skip: v2, v3, v4, v5
INSERT INTO stock VALUES (2, 4, NULL, NULL, -1.5, NULL);
-- step
-- skip: v1, v2, v3, v4, v5
UPDATE stock SET x = NULL WHERE id IS NULL;
-- step
-- skip: v1, v2, v4, v5, v6
BEGIN;
INSERT INTO stock VALUES (NULL, 2, 0, NULL, 1.0, TRUE);
-- step
-- skip: v2, v3, v4
INSERT INTO items VALUES (2, 1, NULL, 'ab', NULL);
-- step
SAVEPOINT p;
-- fails
INSERT INTO stock VALUES (2, NULL, 1, 'b', NULL, TRUE), (5, 3, 1, 'a', 0.5, FALSE), ('oops', 1, 2, 'ab', 0.5, FALSE);
ROLLBACK TO p;
COMMIT;
-- step
-- skip: v1, v2, v3, v5, v6
INSERT INTO sites VALUES (4, NULL, 'B', 1);
-- step
-- skip: v1, v2, v3, v6
-- refresh
WITH written1 AS (DELETE FROM items WHERE id = 9 RETURNING 1), written2 AS (UPDATE stock SET f = NULL WHERE id = 4 RETURNING 1) INSERT INTO sites VALUES (1, 3, 'B', 1), (6, 3, 'b', 1);
-- step
-- skip: v2, v3, v4
UPDATE sites SET sid = NULL WHERE sid = 6;
INSERT INTO stock VALUES (-1, 2, 4, 'a', 2.25, TRUE), (6, NULL, 4, 'a', 1.0, FALSE);
-- step
-- skip: v1, v2, v3, v4
UPDATE items SET k = 1 WHERE k = 2;
-- step
-- skip: v1, v2, v5, v6
UPDATE stock SET f = NULL WHERE id IS NULL;
DELETE FROM sites WHERE big = 1;
-- step
-- skip: v1, v2, v3, v5, v6
INSERT INTO sites VALUES (2, 3, 'ab', 1), (4, NULL, 'B', 1), (1, 3, 'B', 1), (NULL, 3, 'b', 1);
-- step
-- skip: v1, v2, v3, v5
UPDATE items SET id = 10 WHERE id = 7;
-- step
-- skip: v1, v2, v3, v4
INSERT INTO stock VALUES (10, 9, -1, 'B', NULL, NULL);
INSERT INTO items VALUES (9, 1, NULL, 'a', '1995-02-28');
-- step
-- skip: v1, v3, v5
UPDATE stock SET k = 10 WHERE id = 6;
-- step
-- fails
INSERT INTO items VALUES (13, 2, 0, NULL, NULL), (12, 0, 1, NULL, '1995-01-31'), (NULL, 1, 2, NULL, '1995-02-28');
DELETE FROM stock WHERE id = -1;
-- step
-- skip: v2, v3, v5, v6
DELETE FROM sites WHERE city = 'B';
-- step
-- skip: v2, v3, v5, v6
INSERT INTO sites VALUES (4, NULL, 'B', 1), (1, 3, 'B', 1);
-- step
-- skip: v1, v2, v3, v4
DELETE FROM items WHERE id = 9;
-- step
-- skip: v1, v2, v3, v5, v6
UPDATE sites SET big = -1 WHERE sid = 4;
-- step
-- skip: v1, v3, v5, v6
INSERT INTO sites VALUES (-1, 0, 'a', 2);
-- step
-- skip: v1, v3, v5, v6
DELETE FROM sites WHERE big = 1;
-- step
-- skip: v1, v3, v5, v6
UPDATE sites SET sid = NULL WHERE sid = 4;
-- step
-- skip: v2, v3, v4
UPDATE items SET k = NULL WHERE id = 4;
-- step
-- skip: v1, v2, v3, v5, v6
UPDATE sites SET big = 1 WHERE sid = -1;
-- step
-- skip: v1, v2, v3, v4, v6
INSERT INTO stock VALUES (NULL, -1, 1, 'ab', -1.5, FALSE);
-- step
-- skip: v2, v4
INSERT INTO stock VALUES (NULL, 6, -1, 'ab', -1.5, TRUE);
-- step
-- skip: v1, v2, v3, v4, v5
DELETE FROM stock WHERE id = 2;
-- step
-- skip: v1, v2, v3, v4, v5
INSERT INTO stock VALUES (2, 4, NULL, NULL, -1.5, NULL);
-- step
-- skip: v1, v2, v4, v6
INSERT INTO items VALUES (12, 3, 0, 'a', '1996-02-29');
-- step
-- skip: v1, v2, v4, v5, v6
UPDATE stock SET id = id WHERE id = 2;
-- step
-- skip: v2
WITH written1 AS (INSERT INTO sites VALUES (6, 1, 'B', 2) RETURNING 1), written2 AS (DELETE FROM items WHERE id = 1 RETURNING 1) DELETE FROM stock WHERE id IS NULL;
-- step
-- skip: v1, v2, v3, v5, v6
DELETE FROM sites WHERE sid = -1;
-- step
-- skip: v1, v2, v3, v4, v6
DELETE FROM items WHERE d = '1995-02-28';
-- step
-- skip: v1, v2
INSERT INTO items VALUES (9, 1, -1, 'ab', '1995-03-01');
-- step
-- skip: v3, v4, v5
BEGIN;
UPDATE stock SET k = 3, id = 2 WHERE id = 4;
-- step
-- skip: v1, v3, v5, v6
UPDATE sites SET big = 3 WHERE sid IS NULL;
-- step
-- skip: v3, v4, v5, v6
UPDATE stock SET s = 'b' WHERE id = 10;
-- step
-- skip: v1, v3, v4, v5, v6
COMMIT;
