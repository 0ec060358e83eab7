-- engine: pg_ivm
-- origin: grown
-- transitions: |  | first_match | first_match | first_match rollback | first_match rollback | first_match rollback |  |  |  |  |  |  |  | several_tables | several_tables | several_tables | several_tables | first_match |  |  |  | first_match several_tables | first_match several_tables | first_match several_tables | first_match last_match | first_match last_match | last_match several_tables | first_match | first_match | last_match | last_match | last_match |  | first_match | first_match | first_match several_tables | first_match several_tables |  |  |  |  |  |  |  |  |  | first_match |  | first_match | first_match several_tables | first_match several_tables | first_match several_tables | last_match | first_match
-- setup
CREATE TABLE items (id int, k int, x int, s text);
CREATE TABLE stock (id int, k int, x int, s text);
CREATE TABLE sites (sid int, k int, y int, city text, rent numeric(9, 2), big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, w int);
INSERT INTO items VALUES (3, 0, 2, 'B'), (4, 1, 1, 'b'), (1, -1, -1, 'b'), (3, 0, 2, 'B');
INSERT INTO stock VALUES (3, 1, 1, 'B'), (3, 1, 1, 'B'), (1, 1, 1, 'B'), (5, 2, 2, 'B');
INSERT INTO sites VALUES (2, 2, -1, 'a', 10.00, 0), (1, NULL, 2, 'ab', 1.00, 3), (2, 3, 2, 'a', 10.00, 3);
INSERT INTO notes VALUES (4, 2, 2), (3, 2, -1);
-- view v1
SELECT DISTINCT k, x, abs(k) AS c1 FROM stock;
-- view v3
SELECT r1.y, count(*) AS c1, count(*) AS c2 FROM sites AS r1 GROUP BY r1.y;
-- view v4
SELECT sid, k, city, CASE WHEN ((rent = 10.00) OR (k IS NULL)) THEN sid ELSE 1 END AS c1 FROM sites;
-- view v5
SELECT DISTINCT s FROM items;
-- view v6
SELECT sites.k, max(notes.w) AS c1 FROM sites JOIN notes ON sites.sid = notes.sid GROUP BY sites.k;
-- step
-- skip: v1, v3, v6
INSERT INTO stock VALUES (3, 1, 1, 'B');
-- step
-- skip: v3, v4, v5, v6
UPDATE sites SET big = -1 WHERE sid = 2;
-- step
-- skip: v1, v3, v4, v5, v6
DELETE FROM stock WHERE id = 3;
-- step
-- skip: v1, v3, v4, v5, v6
INSERT INTO stock VALUES (3, 1, 1, 'B'), (3, 1, 1, 'B'), (3, 1, 1, 'B');
-- step
-- skip: v3, v4, v5
BEGIN;
DELETE FROM stock WHERE id = 5;
-- step
ROLLBACK;
DELETE FROM stock WHERE id = 3;
-- step
-- skip: v1, v4, v5, v6
INSERT INTO stock VALUES (3, 2, 2, 'ab');
-- step
-- skip: v1, v5, v6
INSERT INTO sites VALUES (7, NULL, 0, 'a', -1.50, 1);
-- step
-- skip: v1, v3, v5
UPDATE sites SET rent = 10.00 WHERE sid = 2;
UPDATE sites SET rent = 0.50 WHERE sid = 2;
-- step
-- skip: v1, v3, v4, v5
UPDATE sites SET rent = 2.25 WHERE sid = 2;
-- step
-- skip: v1, v3, v5
UPDATE sites SET rent = 10.00 WHERE sid = 2;
-- step
-- skip: v1, v3, v5, v6
UPDATE sites SET rent = 0.00 WHERE sid = 2;
-- step
-- skip: v1, v3, v5, v6
UPDATE sites SET rent = 10.00 WHERE sid = 2;
-- step
-- skip: v1, v3, v5, v6
UPDATE sites SET rent = 10.00 WHERE sid = 2;
UPDATE sites SET rent = 0.00 WHERE sid = 2;
-- step
-- skip: v1, v3, v4
DELETE FROM items WHERE id = 3;
-- step
-- skip: v1, v3, v4, v6
INSERT INTO items VALUES (2, 0, 2, 'B');
-- step
-- skip: v1, v6
WITH written AS (INSERT INTO items VALUES (4, 1, 2, 'ab') RETURNING 1) DELETE FROM sites WHERE sid = 7;
-- step
-- skip: v1, v6
INSERT INTO sites VALUES (3, 1, 0, 'b', 0.50, 1);
-- step
-- skip: v3, v4, v5, v6
INSERT INTO stock VALUES (5, 3, 3, 'ab');
-- step
-- skip: v3, v4, v5, v6
INSERT INTO stock VALUES (3, 2, 1, 'B');
-- step
-- skip: v1, v5, v6
DELETE FROM sites WHERE rent = 1.00;
-- step
-- skip: v1, v5
INSERT INTO sites VALUES (1, NULL, 2, 'ab', 1.00, 3);
-- step
-- skip: v1, v3, v5
INSERT INTO notes VALUES (6, 3, -1), (5, 1, -1), (2, 2, -1);
-- step
-- skip: v1, v5, v6
INSERT INTO sites VALUES (3, 3, 2, 'b', 2.25, 1);
-- step
-- skip: v1, v5, v6
INSERT INTO sites VALUES (1, NULL, 2, 'ab', 1.00, 3);
-- step
-- skip: v1, v5
DELETE FROM sites WHERE rent = 1.00;
-- step
-- skip: v1, v5
INSERT INTO sites VALUES (1, NULL, 2, 'ab', 1.00, 3), (1, NULL, 2, 'ab', 1.00, 3);
-- step
-- skip: v1, v5
DELETE FROM notes WHERE nid = 2;
DELETE FROM sites WHERE sid = 2;
-- step
-- skip: v3, v5, v6
UPDATE stock SET k = -1 WHERE id = 5;
-- step
-- skip: v1, v3, v4, v6
-- refresh
-- step
-- skip: v1, v3, v5, v6
UPDATE sites SET k = k WHERE rent = 0.50;
-- step
-- skip: v1, v5
DELETE FROM sites WHERE city = 'ab';
-- step
-- skip: v1, v6
INSERT INTO sites VALUES (3, 1, 1, 'b', 10.00, 2), (6, NULL, 1, 'B', 1.00, 2);
-- step
-- skip: v1, v5, v6
INSERT INTO sites VALUES (6, -1, 0, 'b', 2.25, 1);
-- step
-- skip: v3, v4, v5, v6
DELETE FROM stock WHERE s = 'B';
-- step
-- skip: v3, v4, v5, v6
INSERT INTO stock VALUES (1, 1, 1, 'B'), (5, -1, 2, 'B'), (3, 2, 1, 'B');
-- step
-- skip: v3, v4, v5, v6
DELETE FROM items WHERE k = -1;
UPDATE stock SET k = -1 WHERE id = 3;
-- step
-- skip: v3, v4, v5
INSERT INTO stock VALUES (9, 2, -1, 'B'), (6, 2, -1, 'ab'), (2, 1, 2, 'ab');
-- step
-- skip: v1, v3, v5, v6
UPDATE sites SET sid = sid + 1 WHERE rent = 10.00;
-- step
-- skip: v1, v5
DELETE FROM sites WHERE sid = 6;
-- step
-- skip: v1, v5, v6
INSERT INTO sites VALUES (6, NULL, 1, 'B', 1.00, 2);
-- step
-- skip: v3, v5
DELETE FROM stock WHERE s = 'ab';
-- step
-- skip: v1, v3, v4
DELETE FROM items WHERE x = 1;
-- step
-- skip: v1, v3, v5, v6
BEGIN;
UPDATE items SET k = 3 WHERE k = 1;
-- step
-- skip: v1, v3, v4, v6
COMMIT;
-- step
-- skip: v1, v5, v6
DELETE FROM sites WHERE k IS NULL;
-- step
-- skip: v1, v5, v6
INSERT INTO sites VALUES (6, NULL, 1, 'B', 1.00, 2);
-- step
-- skip: v1, v3, v4, v5
INSERT INTO notes VALUES (8, 4, 3), (-1, 1, 1), (1, 3, 2);
-- step
-- skip: v1, v5
DELETE FROM sites WHERE sid = 6;
-- step
-- skip: v1, v5
INSERT INTO sites VALUES (1, NULL, 2, 'a', -1.50, 1);
-- step
-- skip: v3, v4, v5, v6
UPDATE stock SET x = 2, k = -1 WHERE id = 1;
-- step
-- skip: v5
DELETE FROM notes WHERE nid = 4;
INSERT INTO sites VALUES (2, 0, 0, 'b', 10.00, 2);
-- step
-- skip: v5
INSERT INTO stock VALUES (5, -1, 2, 'B');
COPY sites FROM STDIN (FORMAT csv);
-- copy: 5,0,0,"a",10.00,-1
-- copy: 2,,-1,"ab",10.00,0
-- copy: 1,2,0,"ab",0.50,2
-- step
-- skip: v1
DELETE FROM sites WHERE k = 1;
-- step
-- skip: v3, v4, v6
INSERT INTO stock VALUES (2, 2, 2, 'B');
