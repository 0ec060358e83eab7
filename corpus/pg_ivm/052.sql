-- engine: pg_ivm
-- origin: grown
-- transitions: last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | several_tables | several_tables | several_tables to_null | several_tables | several_tables | first_match from_null several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables to_null | first_match several_tables to_null |  | several_tables to_null | several_tables to_null
-- setup
CREATE TABLE items (id int, k int, x int, s text PRIMARY KEY, n numeric(9, 2));
CREATE TABLE stock (id int, k int, x int, s text PRIMARY KEY);
CREATE INDEX ON stock (id);
CREATE TABLE sites (sid int, k int, y int, z int, city text, rent numeric(9, 2), big bigint, sites_code1 text, PRIMARY KEY (city, sites_code1));
CREATE TABLE notes (nid int, sid int, u int, w int, notes_code0 text PRIMARY KEY);
CREATE INDEX ON notes (w);
INSERT INTO items VALUES (1, 3, 2, 'k4', 10.00), (NULL, 2, 2, 'k1', -1.50), (2, 2, 2, 'k2', -1.50), (0, 1, 2, 'k3', 2.25), (3, 0, -1, 'a', 0.50);
INSERT INTO stock VALUES (0, NULL, 2, 'k3');
INSERT INTO sites VALUES (2, 2, NULL, 1, 'ab', -1.50, 2, 'k2'), (2, 2, 0, 2, 'k5', -1.50, 1, 'k4'), (3, 2, 1, 3, 'b', 0.00, 1, 'k3'), (NULL, 1, 2, -1, 'k3', 1.00, 1, 'k7');
INSERT INTO notes VALUES (2, 2, 1, 3, 'k2'), (3, 2, 2, 2, 'k5');
-- view v1
SELECT id, s FROM (SELECT id, s FROM items) AS r2 WHERE id <= 1;
-- view v2
SELECT r1.id, r1.x, r1.s, r1.n, r2.y FROM items AS r1 JOIN sites AS r2 ON r1.k = r2.k WHERE r2.k > 0;
-- view v3
SELECT r1.z, r1.city, r1.rent, r1.big, r3.u, r2.w, r3.nid FROM sites AS r1 LEFT JOIN (notes AS r2 FULL JOIN notes AS r3 ON r2.w = r3.nid) ON r1.big = r3.u;
-- view v5
WITH w1 AS (SELECT sid, k, z FROM sites AS r2 WHERE big < k) SELECT sid, k, z FROM w1 AS r1;
-- step
-- skip: v1
BEGIN;
INSERT INTO sites VALUES (NULL, 1, 1, 3, 'k6', -1.50, 0, 'k1');
-- step
-- skip: v1, v2
SAVEPOINT p;
DELETE FROM notes WHERE notes_code0 = 'k2';
-- step
ROLLBACK TO p;
INSERT INTO notes VALUES (2, 1, 1, NULL, 'k4');
-- step
-- skip: v1, v2, v5
COMMIT;
DELETE FROM notes WHERE u = 1;
-- step
WITH written AS (DELETE FROM sites WHERE city = 'b' AND sites_code1 = 'k3' RETURNING 1) INSERT INTO items VALUES (2, -1, 1, 'k6', 1.00);
-- step
-- skip: v1
INSERT INTO sites VALUES (2, 2, NULL, 0, 'k3', 0.00, -1, 'k6');
-- step
-- skip: v1, v2
UPDATE notes SET u = 1 WHERE notes_code0 = 'k5';
-- step
-- skip: v1, v2, v5
UPDATE notes SET u = 0 WHERE notes_code0 = 'k5';
-- step
-- skip: v1, v2, v5
UPDATE notes SET u = -1 WHERE notes_code0 = 'k5';
-- step
-- skip: v1, v2, v3
INSERT INTO stock VALUES (2, 1, 1, 'k4'), (NULL, 1, -1, 'k5');
-- step
-- skip: v3, v5
INSERT INTO items VALUES (-1, 2, 3, 'k10', 10.00);
-- step
-- skip: v1, v2, v3, v5
INSERT INTO stock VALUES (NULL, 0, 0, 'ab');
INSERT INTO items VALUES (2, -1, 1, 'k7', 1.00);
-- step
-- skip: v3, v5
UPDATE notes SET w = NULL WHERE notes_code0 = 'k5';
BEGIN;
INSERT INTO items VALUES (0, 2, NULL, 'b', NULL), (1, 2, 1, 'k5', 1.00);
-- step
-- skip: v1
-- create: v3_6
SELECT r1.z, r1.city, r1.rent, r1.big, r3.u, r2.w, r3.nid FROM sites AS r1 LEFT JOIN (notes AS r2 FULL JOIN notes AS r3 ON r2.w = r3.nid) ON r1.big = r3.u;
DELETE FROM sites WHERE y = 0;
-- step
-- skip: v1, v2, v3, v3_6
COMMIT;
-- step
-- skip: v2, v3, v5, v3_6
UPDATE sites SET sid = 2 WHERE city = 'k3' AND sites_code1 = 'k7';
INSERT INTO items VALUES (-1, NULL, NULL, 'k9', 2.25);
-- step
-- skip: v1, v2, v3, v5, v3_6
INSERT INTO stock VALUES (-1, 2, 1, 'k2');
-- step
-- skip: v1, v2, v5
INSERT INTO notes VALUES (0, 0, 1, 3, 'k1'), (NULL, 1, 2, 0, 'k2');
-- step
-- skip: v1, v2, v5
INSERT INTO sites VALUES (-1, -1, 3, NULL, 'k6', 0.50, 1, 'k6');
-- step
-- skip: v5
UPDATE sites SET y = 3, rent = NULL WHERE z = -1;
-- step
-- skip: v5
WITH written AS (INSERT INTO sites VALUES (2, 0, -1, NULL, 'k9', NULL, 1, 'k1') RETURNING 1) UPDATE items SET id = 2 WHERE s = 'k5';
-- step
-- skip: v1, v2, v5
INSERT INTO sites VALUES (0, -1, 2, 2, 'k5', NULL, 3, 'k4');
-- step
-- skip: v2
INSERT INTO sites VALUES (2, 0, 2, 1, 'k5', 1.00, -1, 'k2');
-- step
-- skip: v3, v5, v3_6
UPDATE items SET id = NULL WHERE k = 2;
