-- engine: pg_ivm
-- origin: grown
-- transitions: |  | several_tables | several_tables | several_tables |  | several_tables | several_tables | several_tables | several_tables | several_tables | several_tables
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int CHECK (k <> -7));
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, city text, big bigint NOT NULL CHECK (big <> -7), sites_extra json);
CREATE TABLE notes (nid int PRIMARY KEY, sid int NOT NULL CHECK (sid <> -7), u int, w int);
INSERT INTO stock VALUES (4, 0), (1, 0), (2, 1);
INSERT INTO sites VALUES (4, 2, 0, 'a', 3, '[]'), (3, 1, 2, 'a', 2, '[]'), (5, 1, 2, 'B', 0, '[]'), (7, 2, 2, 'B', 3, '{"a": 1}'), (1, 2, 2, 'a', 0, '{"a": 1}'), (8, 1, 3, 'a', 2, '[]');
INSERT INTO notes VALUES (3, 2, 2, 1), (5, 2, 0, 2), (6, 1, -1, 3), (1, -1, 2, 1), (2, -1, 3, -1);
-- view v3
SELECT DISTINCT CAST((stock.id = (-1)) AS int) AS id, k FROM stock;
-- view v6
WITH w1 AS (SELECT r1.sid FROM notes AS r1 CROSS JOIN notes AS r3) SELECT sid, avg(sid) AS c1 FROM w1 AS r2 GROUP BY sid;
-- step
-- skip: v3
BEGIN;
DELETE FROM notes WHERE sid = 2;
-- step
SAVEPOINT p;
-- fails
INSERT INTO stock VALUES (6, 1), (3, 3), (NULL, 1);
ROLLBACK TO p;
COMMIT;
-- step
-- skip: v3, v6
DELETE FROM sites WHERE sid = 8;
-- step
-- skip: v6
INSERT INTO sites VALUES (2, 1, 2, 'a', 2, '[]');
-- step
-- skip: v3
DELETE FROM notes WHERE w = 3;
-- step
-- skip: v3, v6
DELETE FROM sites WHERE sid = 1;
-- step
-- skip: v3
INSERT INTO notes VALUES (6, 2, 1, 3);
-- step
-- skip: v3, v6
INSERT INTO sites VALUES (6, 3, 3, 'a', 2, '{"a": 1}');
-- step
-- skip: v6
INSERT INTO sites VALUES (10, -1, -1, 'ab', 2, '[]');
-- step
-- skip: v6
UPDATE stock SET k = 2 WHERE id = 2;
-- step
-- skip: v6
UPDATE stock SET k = 3 WHERE id = 2;
-- step
-- skip: v6
UPDATE stock SET k = 1 WHERE id = 2;
