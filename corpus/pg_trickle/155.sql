-- engine: pg_trickle
-- origin: grown
-- transitions: | first_match last_match | first_match several_tables |  | first_match last_match | first_match last_match
-- setup
CREATE TABLE items (id int, k int, s text, n numeric(9, 2), d date, PRIMARY KEY (id, s));
CREATE TABLE sites (sid int PRIMARY KEY, k int, city text, rent numeric(9, 2));
CREATE TABLE notes (nid int, body text, PRIMARY KEY (nid, body));
INSERT INTO items VALUES (3, 1, 'k3', 1.00, '1995-01-31'), (2, 0, 'k1', 0.50, '1995-01-31'), (2, 0, 'k2', 0.00, '1995-01-31'), (3, 0, 'k5', 10.00, '1995-01-31');
INSERT INTO sites VALUES (2, 0, 'ab', 1.00), (5, 1, 'a', NULL), (1, 0, 'k1', 0.50), (3, 0, 'k1', 0.50);
INSERT INTO notes VALUES (1, 'ab'), (4, 'k1'), (1, 'k4');
-- view v2 DIFFERENTIAL
SELECT sum(r1.n) AS c1, sum(r1.n) AS c2 FROM items AS r1 FULL JOIN items AS r2 ON r1.d = r2.d JOIN sites ON r2.k = sites.k;
-- step
-- skip: v2
UPDATE sites SET city = 'k1' WHERE sid = 5;
-- step
WITH written AS (DELETE FROM notes WHERE body = 'k1' RETURNING 1) INSERT INTO notes VALUES (3, 'k1');
DELETE FROM items WHERE d = '1995-01-31';
-- step
INSERT INTO items VALUES (1, 1, 'k4', 10.00, '1996-02-29');
INSERT INTO sites VALUES (4, 3, 'ab', NULL);
-- refresh
UPDATE sites SET k = 1 WHERE sid = 2;
DELETE FROM sites WHERE sid = 2;
-- step
INSERT INTO sites VALUES (6, 0, 'k1', 0.50);
-- step
DELETE FROM items WHERE d = '1996-02-29';
-- step
INSERT INTO items VALUES (1, 1, 'k4', 10.00, '1996-02-29');
