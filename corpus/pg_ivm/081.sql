-- engine: pg_ivm
-- origin: grown
-- transitions: first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | several_tables | several_tables | several_tables | several_tables
-- setup
CREATE TABLE items (id int, k int, x int, s text, n numeric(9, 2), PRIMARY KEY (id, k));
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, f float8, ok boolean);
CREATE TABLE sites (sid int, k int, y int, city text, rent numeric(9, 2), PRIMARY KEY (sid, k));
CREATE TABLE notes (nid int, sid int, u int, w int, body text, PRIMARY KEY (nid, u));
INSERT INTO items VALUES (5, 2, 2, NULL, 0.50), (2, 1, 1, 'a', 3.25), (4, 6, 1, 'a', 2.25), (5, 3, NULL, 'b', 0.50);
INSERT INTO stock VALUES (1, 3, 3, 'a', 0.5, TRUE), (5, 2, -1, 'B', -1.5, FALSE), (2, 1, 1, 'ab', 2.25, FALSE), (0, 1, 1, 'ab', 1.0, FALSE);
INSERT INTO sites VALUES (1, 1, 2, 'ab', 0.50), (2, 4, NULL, NULL, 10.00), (1, 3, 1, NULL, NULL);
INSERT INTO notes VALUES (2, 3, 3, 0, 'b'), (1, 2, 3, 1, 'b'), (2, 2, 1, 1, 'a');
-- view v1
SELECT id, x, ok FROM stock;
-- view v2
SELECT r1.id, r1.s, r2.id AS c1 FROM items AS r1 RIGHT JOIN stock AS r2 ON r1.id = r2.id;
-- view v3
SELECT r1.sid, y, city, u, nid FROM sites AS r1 FULL JOIN notes AS r2 ON y = nid;
-- view v4
WITH w1(c1, c2) AS (SELECT r1.sid, r1.city FROM sites AS r1) SELECT r2.c1, r2.c2 FROM w1 AS r2;
-- view v5
SELECT id, x, f, ok FROM stock WHERE k < id;
-- view v6
SELECT items.n, notes.w, r4.rent FROM items, notes CROSS JOIN LATERAL (SELECT sites.rent FROM sites WHERE sites.y = notes.w AND sites.sid = notes.w) AS r4 WHERE ((items.n > 2.25) OR (items.k = items.x)) AND items.x = notes.nid;
-- step
-- skip: v1, v2, v3, v4, v5
UPDATE stock SET s = 'ab' WHERE id = 5;
-- step
-- skip: v1, v2, v3, v4, v5
UPDATE stock SET s = 'b' WHERE id = 5;
-- step
-- skip: v1, v2, v4, v5
DELETE FROM notes WHERE w = 1;
-- step
-- skip: v1, v2, v4, v5
COPY notes FROM STDIN (FORMAT csv);
-- copy: 3,2,4,1,"b"
-- copy: 5,1,3,,
-- copy: 5,3,2,-1,
-- step
-- skip: v4, v5, v6
DELETE FROM stock WHERE ok = TRUE;
-- step
-- skip: v1, v2, v4, v6
UPDATE sites SET y = -1 WHERE sid = 1 AND k = 1;
-- step
-- skip: v1, v2, v4, v5, v6
INSERT INTO notes VALUES (8, 2, 5, 1, 'B');
-- step
-- skip: v3, v4, v5, v6
INSERT INTO items VALUES (3, 8, NULL, 'a', 3.25), (5, 7, NULL, NULL, 3.25), (6, 3, NULL, NULL, 1.25), (1, 2, NULL, 'B', -1.50);
-- step
-- skip: v2, v3, v4, v6
BEGIN;
UPDATE stock SET ok = TRUE WHERE id = 2;
-- step
-- skip: v1, v2, v5
INSERT INTO sites VALUES (2, 2, NULL, 'B', 1.00);
-- step
-- skip: v3, v5, v6
DELETE FROM stock WHERE id = 0;
-- step
-- skip: v1, v3, v4, v5, v6
COMMIT;
