-- engine: pg_trickle
-- origin: grown
-- transitions: several_tables |  | first_match from_null last_match | several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int CHECK (x <> -7), d date);
CREATE TABLE sites (sid int PRIMARY KEY, k int, city text);
INSERT INTO items VALUES (3, 0, NULL, NULL), (5, 2, 2, NULL), (6, 3, 2, '1995-03-01'), (2, 3, 1, '1996-02-29');
INSERT INTO sites VALUES (4, 0, 'B'), (2, 2, 'a'), (6, 3, 'ab'), (1, 2, 'ab');
-- view v1 DIFFERENTIAL
SELECT id, sid, r1.k, x, d FROM items AS r1 NATURAL FULL JOIN sites AS r2;
-- step
INSERT INTO sites VALUES (8, 0, 'ab');
INSERT INTO items VALUES (7, 0, 0, NULL);
-- step
COPY sites FROM STDIN (FORMAT csv);
-- copy: 9,1,"B"
-- copy: 7,2,"ab"
-- step
UPDATE sites SET city = city WHERE sid = 4;
-- refresh
DELETE FROM sites WHERE sid = 6;
INSERT INTO sites VALUES (6, 3, 'ab');
UPDATE items SET d = '1995-03-01' WHERE id = 7;
-- step
INSERT INTO sites VALUES (10, 2, 'B');
INSERT INTO items VALUES (8, 2, NULL, '1995-01-31');
