-- engine: pg_ivm
-- origin: grown
-- transitions: rollback | rollback | rollback | last_match | several_tables | several_tables |  |  | extreme_removed first_match last_match several_tables | extreme_removed first_match last_match several_tables to_null | extreme_removed last_match several_tables to_null | extreme_removed first_match last_match several_tables to_null | extreme_removed first_match several_tables | extreme_removed first_match several_tables | extreme_removed first_match several_tables | last_match | first_match last_match | first_match last_match | first_match last_match | to_null | extreme_removed first_match last_match several_tables | extreme_removed first_match last_match several_tables | extreme_removed first_match last_match several_tables | extreme_removed first_match last_match several_tables | extreme_removed first_match last_match several_tables | extreme_removed first_match last_match | extreme_removed first_match last_match | last_match to_null | extreme_removed last_match several_tables | first_match from_null | first_match from_null | last_match | first_match
-- setup
CREATE TABLE items (id int, k int, x int, s text, d date);
CREATE TABLE stock (id int, k int, x int, s text, f float8);
CREATE TABLE sites (sid int, k int, z int, big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, body text);
INSERT INTO items VALUES (NULL, 2, 3, NULL, '1996-02-29'), (4, 2, -1, 'b', '1995-03-01'), (6, 2, NULL, NULL, '1996-02-29'), (1, 2, 1, 'B', '1996-02-29'), (NULL, 2, 3, NULL, '1996-02-29');
INSERT INTO stock VALUES (4, 3, 1, 'b', NULL), (4, 4, 1, 'B', -1.5), (4, 1, 1, 'b', 1.0);
INSERT INTO sites VALUES (4, 2, 1, 3), (NULL, 2, -1, -1), (4, 2, 0, 0), (5, 2, 0, 1), (-1, 2, NULL, 2), (NULL, 2, -1, -1);
INSERT INTO notes VALUES (3, 0, 'a'), (1, 2, 'b'), (5, 1, NULL);
-- view v1
SELECT z, min(big) AS c1 FROM sites GROUP BY z;
-- view v2
SELECT sites.z, sites.big FROM sites JOIN items USING (k);
-- view v3
SELECT r1.k, r1.x, r2.z, r3.c1 FROM items AS r1, sites AS r2 CROSS JOIN generate_series(1, 2) AS r3(c1) WHERE r1.k = r2.k;
-- view v4
WITH w1 AS (SELECT items.id, items.k, items.x FROM items WHERE (items.s || greatest(items.s, 'a')) > 'ab') SELECT w1.id, sites.sid, notes.nid, w1.k, w1.x, sites.z FROM w1, sites JOIN notes ON sites.z = notes.sid WHERE w1.k = sites.k;
-- view v5
SELECT r1.x, r1.k, count(*) AS c1, r1.id, r1.id / nullif(r1.x, 0) AS c2 FROM items AS r1 CROSS JOIN stock AS r2 WHERE r1.id IS NOT NULL GROUP BY r1.x, r1.k, r1.id;
-- view v6
SELECT x, max(f) AS c1 FROM (SELECT id, x, f FROM stock WHERE id = k) AS r1 GROUP BY x;
-- step
-- skip: v1, v2, v3, v4, v6
BEGIN;
INSERT INTO items VALUES (1, NULL, 0, NULL, '1995-01-31');
-- step
-- skip: v1, v4, v5, v6
INSERT INTO items VALUES (NULL, 2, 1, 'a', '1995-01-31');
-- step
ROLLBACK;
-- step
-- skip: v1, v2, v3, v4, v5
DELETE FROM stock WHERE id = 5;
UPDATE stock SET id = 6 WHERE id = 4;
-- step
-- skip: v1, v2, v3, v4, v6
INSERT INTO stock VALUES (6, 1, 1, 'b', 1.0);
-- step
-- skip: v1, v4, v6
INSERT INTO items VALUES (NULL, 2, 2, 'a', NULL);
-- step
-- skip: v1, v2, v3, v5, v6
UPDATE sites SET sid = sid + 1 WHERE sid = 4;
-- step
-- skip: v1, v5, v6
INSERT INTO sites VALUES (NULL, 2, -1, -1);
-- step
-- skip: v5, v6
BEGIN;
WITH written1 AS (DELETE FROM sites WHERE sid BETWEEN -1 AND 5 RETURNING 1), written2 AS (INSERT INTO notes VALUES (6, 3, 'b'), (4, -1, 'ab') RETURNING 1), written3 AS (DELETE FROM sites WHERE sid IS NULL RETURNING 1), written4 AS (INSERT INTO sites VALUES (4, 1, NULL, 0) RETURNING 1) INSERT INTO items VALUES (NULL, NULL, 2, 'B', '1996-02-29');
-- step
-- skip: v1, v2, v4, v6
COMMIT;
UPDATE stock SET s = 'a', id = 4 WHERE k = 1;
BEGIN;
DELETE FROM stock WHERE id = 4;
-- step
-- skip: v1, v2, v3, v4
DELETE FROM stock WHERE id = 6;
-- step
-- skip: v2, v3, v5, v6
UPDATE sites SET k = NULL WHERE sid = 4;
COMMIT;
DELETE FROM sites WHERE sid = 4;
-- step
-- skip: v5
INSERT INTO sites VALUES (4, 2, 2, 1);
-- step
-- skip: v2, v3, v4
INSERT INTO stock VALUES (2, 2, -1, 'b', 1.0);
-- step
-- skip: v1, v4, v6
INSERT INTO items VALUES (2, 2, 0, 'B', NULL);
-- step
-- skip: v1, v6
BEGIN;
UPDATE items SET k = 1 WHERE k = 2;
-- step
-- skip: v1, v6
COMMIT;
UPDATE items SET k = k + 1 WHERE id = 6;
-- step
-- skip: v4, v5, v6
UPDATE sites SET z = 1 WHERE sid = 4;
-- step
-- skip: v2, v3, v5, v6
INSERT INTO sites VALUES (2, -1, 2, 2);
-- step
-- skip: v1, v2, v4, v5, v6
UPDATE items SET s = NULL WHERE id = 4;
-- step
-- skip: v1, v5, v6
INSERT INTO items VALUES (NULL, -1, -1, 'ab', '1995-01-31');
-- step
-- skip: v5, v6
UPDATE sites SET z = 1 WHERE sid = 2;
-- step
-- skip: v1, v5, v6
DELETE FROM sites WHERE sid = 2;
-- step
-- skip: v4, v6
INSERT INTO sites VALUES (3, 1, 2, 3);
-- step
-- skip: v1, v6
INSERT INTO items VALUES (2, 1, 3, 'ab', '1996-02-29');
-- step
-- skip: v4, v5, v6
DELETE FROM sites WHERE big = 1;
-- step
-- skip: v4, v5, v6
INSERT INTO sites VALUES (4, 2, 1, 1);
-- step
-- skip: v1, v5, v6
UPDATE sites SET k = NULL WHERE sid = 3;
-- step
-- skip: v4
WITH written1 AS (DELETE FROM sites WHERE sid = 4 RETURNING 1) DELETE FROM stock WHERE id = 2;
-- step
-- skip: v5, v6
INSERT INTO sites VALUES (3, -1, 3, -1);
-- step
-- skip: v1, v6
UPDATE sites SET k = -1 WHERE k IS NULL;
-- step
-- skip: v1, v2, v3, v5
UPDATE notes SET sid = -1 WHERE nid = 1;
-- step
-- skip: v1, v5, v6
INSERT INTO sites VALUES (2, 1, 3, 2);
