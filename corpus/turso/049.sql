-- engine: turso
-- origin: grown
-- transitions: | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables |  | first_match several_tables | first_match several_tables | several_tables | several_tables | several_tables
-- setup
CREATE TABLE stock (id int, k int, f float8);
CREATE TABLE sites (sid int, k int, y int, city text, rent numeric(9, 2), PRIMARY KEY (sid, k));
CREATE TABLE notes (nid int, sid int, u int);
-- view v1
(SELECT r1.y FROM sites AS r1 UNION SELECT DISTINCT r2.k AS y FROM stock AS r2) UNION SELECT r3.sid FROM notes AS r3;
-- view v3
SELECT y, rent, 2 AS c1, 2 AS c2 FROM sites WHERE k = 3;
-- step
INSERT INTO sites VALUES (2, 3, 2, 'b', 0.00), (1, 1, 2, 'a', 10.00), (1, 4, 2, 'ab', 0.50), (3, 0, 2, 'ab', 0.50);
-- step
-- skip: v1, v3
INSERT INTO stock VALUES (1, 2, 2.25);
-- step
-- skip: v1, v3
INSERT INTO notes VALUES (1, 2, 2);
-- step
-- skip: v3
INSERT INTO sites VALUES (2, 1, 2, 'a', -1.50);
INSERT INTO notes VALUES (1, 2, 2);
-- step
-- skip: v3
UPDATE sites SET y = y + 1 WHERE sid = 1;
-- step
-- skip: v3
INSERT INTO stock VALUES (4, 3, 1.0), (5, 3, 2.25), (1, 3, 1.0);
-- step
-- skip: v3
UPDATE sites SET rent = 0.00, y = 1 WHERE sid = 2 AND k = 1;
-- step
-- skip: v1, v3
UPDATE sites SET rent = 1.00 WHERE sid = 1 AND k = 4;
UPDATE sites SET rent = 1.00 WHERE sid = 1 AND k = 4;
INSERT INTO stock VALUES (8, 1, 2.0);
-- step
-- skip: v1, v3
INSERT INTO notes VALUES (3, 3, 3);
-- step
-- skip: v3
UPDATE sites SET rent = -1.50 WHERE sid = 3;
INSERT INTO stock VALUES (3, 1, 2.25);
INSERT INTO notes VALUES (2, 0, 2);
-- step
-- skip: v3
UPDATE sites SET rent = 2.25 WHERE sid = 1 AND k = 1;
-- step
-- skip: v1
UPDATE sites SET rent = 0.50 WHERE sid = 1 AND k = 1;
UPDATE sites SET rent = 0.00 WHERE sid = 1 AND k = 1;
UPDATE sites SET rent = 10.00 WHERE sid = 1 AND k = 1;
