-- engine: pg_trickle
-- origin: grown
-- transitions: first_match several_tables | last_match several_tables | first_match | first_match last_match several_tables |  |  |  |  | several_tables | last_match rollback | several_tables | several_tables
-- mode: DIFFERENTIAL
-- setup
SET pg_trickle.change_buffer_durability = 'sync';
CREATE TABLE items (id int, k int, x int, items_code0 text, items_code1 text, PRIMARY KEY (items_code0, items_code1));
CREATE TABLE stock (id int, k int, stock_code0 text PRIMARY KEY);
CREATE TABLE sites (sid int, k int, y int, z int, sites_code0 text, sites_code1 text, PRIMARY KEY (sites_code0, sites_code1));
CREATE TABLE notes (nid int, sid int, u int, w int, notes_code0 text PRIMARY KEY);
-- view v1 DIFFERENTIAL
SELECT r1.sid, r1.u, r1.w FROM notes AS r1 UNION ALL SELECT r2.sid, r2.u, r2.w FROM notes AS r2 WHERE (r2.nid, r2.sid) IN (SELECT r3.y, abs(r3.sid) AS sid FROM sites AS r3 WHERE r3.z = r2.nid);
-- view v2 DIFFERENTIAL
SELECT k, y, 0 AS c1 FROM sites;
-- view v3 IMMEDIATE
SELECT r3.id, r3.k FROM (SELECT r1.id, r1.k FROM items AS r1 WHERE NOT EXISTS(SELECT 1 FROM stock AS r2)) AS r3 WHERE r3.id > (-1);
-- step
-- skip: v3
INSERT INTO sites VALUES (0, 2, 2, 2, 'k2', 'a');
INSERT INTO notes VALUES (1, -1, 1, 3, 'k2'), (2, 0, 2, -1, 'k1');
-- step
-- skip: v3
BEGIN;
DELETE FROM sites WHERE sites_code0 = 'k2' AND sites_code1 = 'a';
INSERT INTO stock VALUES (3, -1, 'k4');
INSERT INTO items VALUES (1, 2, 0, 'k1', 'b');
COMMIT;
-- step
-- skip: v1, v3
INSERT INTO sites VALUES (1, 1, 1, 1, 'k1', 'k1');
-- step
-- skip: v3
UPDATE notes SET w = 1 WHERE sid = -1;
INSERT INTO sites VALUES (0, -1, 2, 2, 'B', 'k2');
INSERT INTO notes VALUES (2, 0, 1, 2, 'k4');
MERGE INTO notes USING (VALUES (CAST(1 AS int), CAST(-1 AS int), CAST(0 AS int), CAST(1 AS int), CAST('k2' AS text)), (1, 1, 0, 1, 'k6')) AS new_rows(nid, sid, u, w, notes_code0) ON notes.notes_code0 = new_rows.notes_code0 WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.nid, new_rows.sid, new_rows.u, new_rows.w, new_rows.notes_code0);
-- step
-- skip: v2, v3
UPDATE stock SET k = 2 WHERE stock_code0 = 'k4';
DELETE FROM notes WHERE notes_code0 = 'k4';
-- step
-- skip: v1, v3
INSERT INTO sites VALUES (0, 1, 2, 1, 'ab', 'ab'), (0, 2, 2, 1, 'k2', 'k6');
-- step
-- skip: v1, v3
DELETE FROM sites WHERE sites_code0 = 'k2' AND sites_code1 = 'k6';
INSERT INTO sites VALUES (0, -1, 2, 1, 'k2', 'k6');
-- step
-- skip: v1, v3
INSERT INTO sites VALUES (0, 1, 2, 1, 'ab', 'k3');
-- step
-- skip: v2
INSERT INTO notes VALUES (1, 2, 1, -1, 'k5');
DELETE FROM stock WHERE k = 2;
-- step
BEGIN;
DELETE FROM notes;
-- refresh
ROLLBACK;
-- step
-- skip: v2
BEGIN;
INSERT INTO notes VALUES (1, 2, 1, 1, 'b'), (2, 1, 1, 1, 'B'), (2, 2, 1, 1, 'k4');
UPDATE items SET k = -1 WHERE k = 2;
-- step
UPDATE sites SET y = 1, k = 0 WHERE sites_code0 = 'ab' AND sites_code1 = 'ab';
ROLLBACK;
