-- engine: pg_trickle
-- origin: grown
-- transitions: last_match | last_match | first_match several_tables | first_match last_match several_tables | first_match last_match several_tables | last_match | first_match last_match several_tables | first_match several_tables to_null | last_match | several_tables | first_match several_tables | first_match key_changed last_match several_tables | first_match several_tables | first_match last_match several_tables | first_match several_tables |  |  | last_match several_tables truncate | first_match last_match several_tables | several_tables | several_tables | first_match last_match several_tables | first_match from_null several_tables to_null | last_match truncate
-- setup
CREATE TABLE stock (id int, x int, s text PRIMARY KEY);
CREATE TABLE sites (sid int, city text, rent numeric(9, 2), big bigint, sites_code1 text, PRIMARY KEY (city, sites_code1));
CREATE TABLE notes (nid int, u int, PRIMARY KEY (nid, u));
INSERT INTO stock VALUES (0, NULL, 'k1'), (5, -1, 'k2'), (3, NULL, 'k5');
INSERT INTO sites VALUES (2, 'k2', 2.25, 1, 'k1'), (0, 'a', 10.00, 2, 'k1'), (-1, 'k6', 0.50, 1, 'k5');
INSERT INTO notes VALUES (1, 0), (1, 5), (2, 3);
-- view v1 DIFFERENTIAL
SELECT nid, u FROM notes WHERE EXISTS(SELECT 1 FROM stock WHERE id = u AND x <> nid) AND nid IN (SELECT big FROM sites WHERE rent > 1.00);
-- step
DELETE FROM stock WHERE x = -1;
-- step
DELETE FROM stock WHERE s = 'k1';
UPDATE sites SET big = 3 WHERE big = 1;
INSERT INTO stock VALUES (3, 3, 'B'), (3, 1, 'k1');
-- step
INSERT INTO stock VALUES (3, 2, 'k2');
INSERT INTO notes VALUES (-1, 3);
INSERT INTO sites VALUES (2, 'k7', 2.00, -1, 'k7');
-- step
MERGE INTO sites USING (VALUES (CAST(0 AS int), CAST('a' AS text), CAST(10.00 AS numeric(9, 2)), CAST(-1 AS bigint), CAST('k1' AS text)), (1, 'B', 0.50, -1, 'k6')) AS new_rows(sid, city, rent, big, sites_code1) ON sites.city = new_rows.city AND sites.sites_code1 = new_rows.sites_code1 WHEN MATCHED THEN UPDATE SET big = new_rows.big WHEN NOT MATCHED THEN INSERT VALUES (new_rows.sid, new_rows.city, new_rows.rent, new_rows.big, new_rows.sites_code1);
INSERT INTO notes VALUES (4, 6);
INSERT INTO stock VALUES (6, 1, 'k3');
INSERT INTO sites VALUES (2, 'k5', 2.25, 4, 'k1');
-- step
BEGIN;
INSERT INTO sites VALUES (2, 'k9', 2.00, 1, 'B');
INSERT INTO stock VALUES (3, 0, 'k6');
INSERT INTO notes VALUES (1, 3);
SAVEPOINT p;
INSERT INTO sites VALUES (1, 'k6', 10.00, 1, 'k9');
INSERT INTO stock VALUES (5, 0, 'k10');
DELETE FROM notes WHERE nid = -1 AND u = 3;
ROLLBACK TO p;
DELETE FROM sites WHERE rent = 2.00;
COMMIT;
-- step
DELETE FROM notes WHERE u = 3;
-- step
MERGE INTO stock USING (VALUES (CAST(3 AS int), CAST(1 AS int), CAST('k1' AS text)), (-1, 0, 'ab')) AS new_rows(id, x, s) ON stock.s = new_rows.s WHEN MATCHED THEN UPDATE SET x = new_rows.x WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.x, new_rows.s);
INSERT INTO sites VALUES (3, 'k8', 0.50, 4, 'B');
DELETE FROM notes WHERE nid = 1 AND u = 5;
INSERT INTO sites VALUES (0, 'k7', 0.00, 1, 'k8');
DELETE FROM stock WHERE s = 'k3';
DELETE FROM sites WHERE city = 'B' AND sites_code1 = 'k6';
-- step
UPDATE sites SET big = NULL WHERE city = 'k2' AND sites_code1 = 'k1';
UPDATE stock SET id = id WHERE x = 0;
INSERT INTO stock VALUES (1, -1, 'k9');
INSERT INTO notes VALUES (1, 1);
INSERT INTO sites VALUES (0, 'k4', 10.00, 1, 'k5');
-- step
INSERT INTO notes VALUES (1, 5);
DELETE FROM notes WHERE nid = 1 AND u = 1;
-- step
INSERT INTO stock VALUES (-1, 0, 'k10');
DELETE FROM sites WHERE city = 'k6' AND sites_code1 = 'k5';
INSERT INTO notes VALUES (3, 5);
DELETE FROM sites WHERE rent = 10.00;
-- step
INSERT INTO notes VALUES (4, 3);
INSERT INTO notes VALUES (4, 9);
INSERT INTO sites VALUES (2, 'k5', 2.25, 4, 'B');
INSERT INTO stock VALUES (9, 0, 'k11');
-- step
UPDATE sites SET sites_code1 = 'k3' WHERE city = 'k2' AND sites_code1 = 'k1';
DELETE FROM notes WHERE nid = 3 AND u = 5;
BEGIN;
DELETE FROM notes WHERE nid = 4;
COPY notes FROM STDIN (FORMAT csv);
-- copy: 5,3
-- copy: 1,1
-- copy: 3,2
INSERT INTO sites VALUES (3, 'k8', 0.50, 4, 'k2');
COMMIT;
-- step
MERGE INTO sites USING (VALUES (CAST(0 AS int), CAST('k5' AS text), CAST(2.25 AS numeric(9, 2)), CAST(4 AS bigint), CAST('B' AS text)), (-1, 'k2', 0.50, NULL, 'k7')) AS new_rows(sid, city, rent, big, sites_code1) ON sites.city = new_rows.city AND sites.sites_code1 = new_rows.sites_code1 WHEN MATCHED THEN UPDATE SET sid = new_rows.sid WHEN NOT MATCHED THEN INSERT VALUES (new_rows.sid, new_rows.city, new_rows.rent, new_rows.big, new_rows.sites_code1);
INSERT INTO stock VALUES (1, 3, 'k13');
INSERT INTO notes VALUES (4, 1);
-- step
DELETE FROM stock WHERE x IS NULL;
INSERT INTO stock VALUES (3, NULL, 'k5');
BEGIN;
INSERT INTO stock VALUES (2, 1, 'k4');
INSERT INTO sites VALUES (-1, 'k3', 2.00, 3, 'k6');
DELETE FROM notes;
COMMIT;
-- step
UPDATE stock SET x = x WHERE id = 1;
INSERT INTO stock VALUES (2, NULL, 'b');
INSERT INTO notes VALUES (4, 2);
-- step
DELETE FROM sites WHERE rent = 2.25;
-- step
INSERT INTO sites VALUES (2, 'k2', 2.25, NULL, 'k3'), (2, 'k5', 2.25, 4, 'k1'), (0, 'k5', 2.25, 4, 'B');
-- step
TRUNCATE stock, notes;
-- step
BEGIN;
INSERT INTO notes VALUES (4, 2);
SAVEPOINT p;
INSERT INTO stock VALUES (2, 2, 'k2');
INSERT INTO sites VALUES (1, 'k8', 2.00, 4, 'k1');
DELETE FROM stock;
RELEASE p;
UPDATE sites SET big = -1 WHERE big = 4;
COMMIT;
INSERT INTO stock VALUES (2, 1, 'k1');
INSERT INTO notes VALUES (-1, 2);
-- step
BEGIN;
UPDATE sites SET rent = 0.00 WHERE big IS NULL;
DELETE FROM sites WHERE rent = 0.50;
UPDATE stock SET x = 3 WHERE s = 'k1';
ROLLBACK;
-- step
INSERT INTO sites VALUES (-1, 'k1', 2.00, -1, 'k4');
INSERT INTO stock VALUES (2, 0, 'k4');
INSERT INTO stock VALUES (2, -1, 'k6');
UPDATE stock SET x = x + 2 WHERE s = 'k4';
-- step
DELETE FROM notes WHERE nid = 4 AND u = 2;
UPDATE stock SET x = 1 WHERE s = 'k4';
INSERT INTO sites VALUES (3, 'k5', 2.00, -1, 'k3');
INSERT INTO stock VALUES (2, NULL, 'k3');
DELETE FROM notes WHERE nid = -1 AND u = 2;
-- refresh
INSERT INTO sites VALUES (-1, 'k15', 2.00, 1, 'k14');
INSERT INTO notes VALUES (1, 2);
-- step
UPDATE sites SET big = NULL WHERE city = 'k8' AND sites_code1 = 'k2';
INSERT INTO stock VALUES (2, 2, 'k2');
UPDATE sites SET rent = 2.00 WHERE rent = 0.50;
UPDATE sites SET rent = NULL WHERE city = 'k5' AND sites_code1 = 'k1';
INSERT INTO notes VALUES (3, 2);
UPDATE sites SET big = 1 WHERE city = 'k2' AND sites_code1 = 'k7';
-- step
BEGIN;
TRUNCATE sites;
SAVEPOINT p;
-- fails
INSERT INTO stock VALUES (0, NULL, 'k7'), (0, 0, 'ab'), (2, NULL, 'k3');
ROLLBACK TO p;
COMMIT;
