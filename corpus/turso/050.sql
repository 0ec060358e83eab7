-- engine: turso
-- origin: grown
-- transitions: first_match last_match several_tables | last_match several_tables | last_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables |  | first_match last_match | first_match last_match |  |  |
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO stock VALUES (4, -1);
INSERT INTO sites VALUES (3, 1, 1), (1, 2, 2);
-- view v1
(SELECT y FROM sites AS r1 UNION SELECT DISTINCT sid FROM sites AS r3) UNION SELECT k AS y FROM stock AS r2;
-- step
INSERT INTO stock VALUES (5, -1);
UPDATE sites SET y = -1 WHERE sid = 3;
DELETE FROM sites WHERE sid = 1;
-- step
DELETE FROM stock WHERE id = 5;
-- step
UPDATE sites SET y = 0 WHERE sid = 3;
-- step
INSERT INTO stock VALUES (1, 0);
INSERT INTO sites VALUES (2, 2, 3);
-- step
INSERT INTO stock VALUES (5, 0);
-- step
INSERT INTO sites VALUES (4, 1, 3);
-- step
INSERT INTO stock VALUES (6, 1);
-- step
DELETE FROM sites WHERE sid = 3;
INSERT INTO sites VALUES (6, 2, 0), (5, 2, 3);
-- step
DELETE FROM sites WHERE sid BETWEEN 5 AND 6;
-- step
DELETE FROM stock WHERE k = 0;
-- step
INSERT INTO stock VALUES (1, 0), (5, 0);
-- step
DELETE FROM stock WHERE id = 6;
