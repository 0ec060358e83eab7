-- engine: pg_ivm
-- origin: grown
-- transitions: extreme_removed first_match last_match rollback | extreme_removed first_match last_match rollback | extreme_removed first_match last_match rollback | extreme_removed last_match | first_match several_tables | first_match several_tables | last_match | first_match from_null several_tables | first_match from_null several_tables | first_match from_null several_tables | first_match from_null several_tables | first_match from_null last_match | first_match from_null last_match | first_match from_null last_match | first_match from_null last_match | first_match from_null last_match | extreme_removed last_match | first_match several_tables | first_match several_tables | first_match several_tables | extreme_removed last_match | first_match rollback several_tables | first_match rollback several_tables | first_match rollback several_tables | first_match rollback several_tables | extreme_removed last_match to_null | first_match | first_match | extreme_removed first_match last_match several_tables | extreme_removed first_match last_match several_tables | extreme_removed first_match last_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | last_match |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE stock (id int, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO items VALUES (2, -1, 0, 'a');
INSERT INTO stock VALUES (NULL, 1, NULL, 'a'), (4, -1, 2, 'a'), (1, NULL, 2, 'a'), (1, 3, 2, 'B'), (6, NULL, 2, 'ab'), (NULL, 1, NULL, 'a');
INSERT INTO sites VALUES (4, 2, -1), (1, 1, 1), (3, 1, NULL), (5, 0, -1), (7, 1, -1), (8, 0, -1), (6, 1, 2);
-- view v1
SELECT k, min(k) AS c1 FROM (SELECT k FROM sites) AS r2 GROUP BY k;
-- view v2
SELECT DISTINCT r2.k, min(r2.k) AS c1 FROM (SELECT k FROM sites AS r1) AS r2, sites AS r3 JOIN stock AS r4 USING (k) WHERE r2.k = r3.k GROUP BY r2.k;
-- view v3
SELECT r1.s, min(r1.s) AS c1 FROM stock AS r1 JOIN (SELECT r2.sid, r2.y FROM sites AS r2) AS r3 ON r1.k = r3.y AND r1.id = r3.sid GROUP BY r1.s;
-- view v4
SELECT DISTINCT k, min(k) AS c1 FROM (SELECT k FROM sites) AS r2 WHERE (k > (-1)) OR (k <> 2) GROUP BY k;
-- view v5
SELECT stock.s, stock.x, min(stock.s) AS c1 FROM stock JOIN items ON stock.x = items.id JOIN sites ON items.k = y GROUP BY stock.s, stock.x;
-- step
-- skip: v1, v2, v4, v5
BEGIN;
UPDATE sites SET y = 3, k = 1 WHERE sid = 8;
-- step
-- skip: v2, v5
DELETE FROM sites WHERE sid = 4;
-- step
-- refresh
ROLLBACK;
-- step
-- skip: v2
DELETE FROM sites WHERE y = -1;
-- step
-- skip: v2, v3, v4, v5
INSERT INTO stock VALUES (4, 1, 2, 'B');
-- step
-- skip: v1, v2, v4, v5
INSERT INTO sites VALUES (4, 1, 3);
-- step
-- skip: v2, v3, v4, v5
DELETE FROM stock WHERE id = 1;
DELETE FROM sites WHERE y IS NULL;
INSERT INTO sites VALUES (3, 1, NULL);
DELETE FROM sites WHERE sid BETWEEN 4 AND 6;
-- step
-- skip: v1, v2, v4, v5
BEGIN;
UPDATE stock SET k = 1 WHERE id = 6;
-- step
-- skip: v1, v2, v4, v5
SAVEPOINT p;
INSERT INTO sites VALUES (6, 1, 1);
-- step
-- refresh
ROLLBACK TO p;
UPDATE stock SET id = 7 WHERE id = 4;
-- step
-- skip: v1, v2, v3, v4
COMMIT;
-- step
-- skip: v1, v2, v3, v4
UPDATE sites SET y = -1 WHERE sid = 3;
-- step
-- skip: v1, v3, v4, v5
UPDATE sites SET y = -1 WHERE sid = 3;
UPDATE sites SET y = -1 WHERE sid = 3;
UPDATE sites SET y = -1 WHERE sid = 3;
UPDATE sites SET y = -1 WHERE sid = 3;
-- step
-- skip: v1, v2, v5
UPDATE sites SET y = -1 WHERE sid = 3;
-- step
-- skip: v1, v2
UPDATE sites SET y = 2 WHERE sid = 3;
-- step
-- skip: v1, v2, v3, v4
UPDATE sites SET y = -1 WHERE sid = 3;
-- step
-- skip: v3
DELETE FROM sites WHERE sid BETWEEN 1 AND 3;
-- step
-- skip: v3, v4, v5
INSERT INTO items VALUES (4, 1, 2, NULL);
-- step
-- skip: v3, v5
INSERT INTO sites VALUES (3, 1, 1);
-- step
-- skip: v1, v2, v3, v4
INSERT INTO stock VALUES (9, -1, 4, 'b');
-- step
-- skip: v3
DELETE FROM sites WHERE sid = 3;
-- step
-- skip: v2, v3, v5
BEGIN;
INSERT INTO sites VALUES (2, -2, 2);
-- step
-- skip: v1, v2, v4, v5
INSERT INTO items VALUES (1, 2, 2, 'ab');
-- step
-- skip: v3, v4
INSERT INTO stock VALUES (1, 0, 1, 'ab');
-- step
ROLLBACK;
INSERT INTO sites VALUES (2, 1, 0);
-- step
-- skip: v3, v5
UPDATE sites SET y = NULL WHERE y = 0;
DELETE FROM sites WHERE sid = 2;
-- step
-- skip: v2, v3, v5
INSERT INTO sites VALUES (1, 0, 2);
-- step
-- skip: v2, v3
INSERT INTO sites VALUES (4, 0, -1), (5, 3, 2);
-- step
-- skip: v1, v2, v3
DELETE FROM sites WHERE sid = 4;
-- step
-- skip: v3
UPDATE sites SET k = -2 WHERE sid = 1;
-- step
-- skip: v1, v2, v4, v5
UPDATE stock SET k = 0 WHERE id = 7;
DELETE FROM stock WHERE id = 7;
-- step
-- skip: v1, v2, v4, v5
INSERT INTO stock VALUES (NULL, 1, NULL, 'a');
-- step
-- skip: v2, v3
INSERT INTO sites VALUES (3, 2, -1);
-- step
-- skip: v1, v2, v4, v5
INSERT INTO stock VALUES (3, -1, NULL, 'a');
-- step
-- skip: v1, v2, v3, v4
UPDATE stock SET x = 2 WHERE id = 9;
-- step
-- fails
INSERT INTO sites VALUES (2, 0, 0), (4, NULL, 1), ('oops', 2, 1);
