-- engine: pg_ivm
-- origin: grown
-- transitions: last_match | several_tables | several_tables | several_tables | several_tables | several_tables | several_tables | several_tables |  |  |  |  | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | last_match | first_match last_match | first_match last_match | first_match last_match | first_match last_match |  | key_changed | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | last_match | first_match | first_match last_match several_tables | first_match last_match several_tables | several_tables | several_tables
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int, city text, rent numeric(9, 2), big bigint);
CREATE INDEX ON sites (big);
CREATE TABLE notes (nid int PRIMARY KEY, w int, body text);
INSERT INTO stock VALUES (1, 1, 2, 'a', TRUE), (4, 0, 3, 'ab', FALSE);
INSERT INTO sites VALUES (4, -1, 1, 2, 'b', 1.00, 2), (3, 2, 1, 3, 'a', 2.25, 0), (1, 1, 2, 2, 'b', 1.00, -1), (7, 2, -1, 3, 'b', 0.00, 1), (8, 2, -1, 2, 'a', 0.00, 3), (5, 1, 0, 2, 'B', -1.50, 3);
INSERT INTO notes VALUES (4, 1, 'b'), (2, 2, 'B'), (3, -1, 'b'), (6, 3, 'a'), (1, 0, 'a');
-- view v1
WITH w1 AS (SELECT r2.x, r2.s FROM stock AS r2) SELECT r1.k, sum(r1.big) AS c1 FROM sites AS r1 JOIN w1 AS r3 ON r1.z = r3.x JOIN notes AS r4 ON r1.y = r4.w GROUP BY r1.k;
-- view v2
SELECT w, sum(nid) AS c1, nid FROM notes WHERE nid <> 1 GROUP BY w, nid;
-- view v3
SELECT k, sum(big) AS c1 FROM sites WHERE (rent < 0.00) <> TRUE GROUP BY k;
-- view v4
SELECT r1.k, sum(r1.big) AS c1 FROM sites AS r1 WHERE r1.city = 'b' GROUP BY r1.k;
-- step
-- skip: v2
-- repair: v3
DELETE FROM sites WHERE sid = 1;
-- step
-- skip: v2, v4
DELETE FROM sites WHERE sid = 8;
-- step
-- skip: v2, v3, v4
COPY stock FROM STDIN (FORMAT csv);
-- copy: 3,1,3,"ab",False
-- step
-- skip: v2
INSERT INTO sites VALUES (6, 2, 0, 2, 'b', 10.00, -1);
-- step
-- skip: v3, v4
BEGIN;
UPDATE notes SET w = 1 WHERE w = 3;
-- step
-- skip: v2
SAVEPOINT p;
WITH written1 AS (INSERT INTO sites VALUES (1, 0, 1, 3, 'a', 10.00, 2) RETURNING 1) DELETE FROM sites WHERE sid = 6;
-- step
-- skip: v2, v3, v4
RELEASE p;
INSERT INTO stock VALUES (5, 2, 3, 'ab', TRUE), (6, 2, 2, 'ab', TRUE), (7, 2, 3, 'ab', FALSE), (2, 2, 3, 'ab', FALSE);
-- step
-- skip: v1, v2, v4
COMMIT;
-- step
-- skip: v1, v2, v4
UPDATE sites SET y = y WHERE sid BETWEEN 4 AND 5;
-- step
-- skip: v2
INSERT INTO sites VALUES (9, 2, 0, 2, 'b', 2.25, 2);
-- step
-- skip: v3, v4
DELETE FROM sites WHERE big = 0;
UPDATE notes SET w = -1 WHERE nid = 6;
-- step
-- skip: v2
BEGIN;
INSERT INTO sites VALUES (2, -1, -1, 2, 'b', 10.00, 2);
-- step
-- skip: v1, v2
COMMIT;
BEGIN;
INSERT INTO sites VALUES (6, 2, 2, 1, 'b', 0.50, 2);
-- step
-- skip: v1, v2, v4
INSERT INTO sites VALUES (11, 1, 3, 2, 'a', 10.00, 2);
-- step
-- skip: v3, v4
UPDATE notes SET w = 0 WHERE w = 2;
-- step
ROLLBACK;
-- step
-- skip: v2, v3, v4
DELETE FROM notes WHERE nid = 1;
-- step
-- skip: v2
DELETE FROM sites WHERE big = 2;
-- step
-- skip: v2
INSERT INTO sites VALUES (4, -1, 1, 2, 'b', 1.00, 2), (1, 0, 1, 3, 'a', 10.00, 2), (9, 2, 0, 2, 'b', 2.25, 2), (2, -1, -1, 2, 'b', 10.00, 2);
-- step
-- skip: v2
DELETE FROM sites WHERE z = 2;
-- step
-- skip: v2
INSERT INTO sites VALUES (5, 1, 0, 2, 'B', -1.50, 3), (4, -1, 1, 2, 'b', 1.00, 2), (9, 2, 0, 2, 'b', 2.25, 2), (2, -1, -1, 2, 'b', 10.00, 2);
-- step
-- skip: v2
DELETE FROM sites WHERE sid BETWEEN 5 AND 7;
-- step
-- skip: v1, v3, v4
UPDATE sites SET sid = 3 WHERE sid = 4;
-- step
-- skip: v2, v3
INSERT INTO sites VALUES (5, 1, 2, 3, 'b', -1.50, 3);
-- step
DELETE FROM sites WHERE big = 2;
-- step
-- skip: v2
INSERT INTO sites VALUES (4, 0, -1, 3, 'b', 0.00, 1);
-- step
-- skip: v3, v4
INSERT INTO notes VALUES (5, -1, 'b');
-- step
-- skip: v3, v4
DELETE FROM notes WHERE w = -1;
-- step
-- skip: v2, v4
INSERT INTO sites VALUES (2, 1, 1, 2, 'ab', 2.25, -1);
-- step
-- skip: v1, v2
INSERT INTO sites VALUES (3, -1, 2, 1, 'b', 0.00, -1);
-- step
-- refresh
INSERT INTO notes VALUES (4, 2, 'b'), (5, 1, 'b') ON CONFLICT (nid) DO UPDATE SET w = excluded.w;
-- step
-- skip: v2, v4
INSERT INTO sites VALUES (1, 3, 1, 2, 'ab', 2.25, 2);
-- step
-- skip: v2, v3, v4
INSERT INTO stock VALUES (9, 0, 2, 'ab', TRUE);
