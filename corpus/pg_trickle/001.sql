-- engine: pg_trickle
-- origin: grown
-- transitions: from_null | first_match several_tables | from_null last_match | first_match last_match several_tables | first_match last_match rollback several_tables | first_match last_match several_tables |  | first_match | several_tables to_null |  | key_changed several_tables | last_match to_null
-- setup
CREATE TABLE items (id int, k int, PRIMARY KEY (id, k));
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, big bigint);
INSERT INTO items VALUES (2, 3), (3, 3);
INSERT INTO sites VALUES (1, 3, NULL, 3), (4, 3, NULL, NULL), (3, 3, 1, 3), (5, 1, NULL, NULL), (8, 3, 1, 3), (6, NULL, NULL, NULL);
-- view v1 DIFFERENTIAL
SELECT big, count(*) AS c1 FROM (SELECT sid, id, big FROM sites AS r2 JOIN items AS r3 ON big = r3.k AND r2.k = r3.k) AS r1 GROUP BY big;
-- view v2 DIFFERENTIAL
SELECT big, count(*) AS c1 FROM (SELECT sid, big FROM sites WHERE y IS NULL) AS r1 GROUP BY big;
-- step
BEGIN;
DELETE FROM sites WHERE sid = 3;
SAVEPOINT p;
INSERT INTO sites VALUES (3, 3, NULL, 3);
COPY sites FROM STDIN (FORMAT csv);
-- copy: 0,2,2,3
-- copy: 2,,3,1
ROLLBACK TO p;
UPDATE sites SET big = 2 WHERE sid = 6;
DELETE FROM sites WHERE sid = 6;
COMMIT;
-- step
-- skip: v2
BEGIN;
INSERT INTO items VALUES (4, 2);
INSERT INTO sites VALUES (7, 2, 2, 2);
COMMIT;
-- step
UPDATE sites SET y = 1 WHERE y IS NULL;
DELETE FROM sites WHERE sid BETWEEN 4 AND 7;
DELETE FROM sites WHERE big = 3;
-- step
-- skip: v1
INSERT INTO sites VALUES (2, -1, NULL, 2);
INSERT INTO items VALUES (7, 0);
INSERT INTO sites VALUES (5, 0, 2, 0);
DELETE FROM sites WHERE k = 0;
-- step
INSERT INTO items VALUES (1, 4);
INSERT INTO sites VALUES (5, 4, NULL, 4);
INSERT INTO items VALUES (6, 4);
DELETE FROM sites WHERE big = 4;
BEGIN;
INSERT INTO sites VALUES (1, -1, NULL, 2);
ROLLBACK;
INSERT INTO sites VALUES (-1, -1, NULL, 2);
-- step
-- skip: v1
DELETE FROM sites WHERE k = -1;
INSERT INTO sites VALUES (4, 0, NULL, 0);
DELETE FROM items WHERE id = 7 AND k = 0;
-- step
-- skip: v1
DELETE FROM sites WHERE sid = 4;
-- step
INSERT INTO sites VALUES (4, 3, 1, 3), (2, 3, NULL, -1);
-- step
UPDATE sites SET k = NULL WHERE sid = 2;
INSERT INTO sites VALUES (6, 3, NULL, 1);
DELETE FROM items WHERE id = 2 AND k = 3;
INSERT INTO sites VALUES (5, 3, 3, 3);
INSERT INTO items VALUES (5, 3);
-- step
-- skip: v1
UPDATE sites SET k = NULL WHERE big = -1;
-- refresh
DELETE FROM sites WHERE sid = 6;
-- step
-- skip: v2
BEGIN;
DELETE FROM items WHERE id = 5 AND k = 3;
UPDATE sites SET sid = 3 WHERE sid = 2;
DELETE FROM sites WHERE sid = 5;
COMMIT;
-- step
-- skip: v2
UPDATE sites SET k = NULL WHERE sid = 4;
