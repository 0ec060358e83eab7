-- engine: pg_trickle
-- origin: grown
-- transitions: | first_match several_tables | first_match
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int, s text);
CREATE INDEX ON stock (k);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, city text);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, tag text);
CREATE INDEX ON notes (sid);
-- view v2 IMMEDIATE
SELECT k, y, u FROM sites AS r1 CROSS JOIN LATERAL (SELECT u FROM notes AS r2 WHERE sid = r1.sid ORDER BY u LIMIT 2) AS r3 ORDER BY y NULLS FIRST, 1, 3 LIMIT 3;
-- step
-- fails
INSERT INTO notes VALUES (1, NULL, 2, 'a'), (2, 3, 2, 'b'), (NULL, 1, 3, 'b');
INSERT INTO sites VALUES (1, NULL, 3, NULL);
-- step
-- skip: v2
INSERT INTO stock VALUES (1, -1, 'a');
INSERT INTO sites VALUES (2, 2, -1, 'ab');
-- step
INSERT INTO notes VALUES (4, 2, 3, 'b');
INSERT INTO notes VALUES (2, NULL, 3, 'B');
