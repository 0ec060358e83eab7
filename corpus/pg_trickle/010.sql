-- engine: pg_trickle
-- origin: grown
-- transitions: first_match several_tables | first_match several_tables |  | last_match several_tables to_null | last_match several_tables to_null | last_match several_tables to_null
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int CHECK (k <> -7), ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, k int CHECK (k <> -7));
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int CHECK (u <> -7));
INSERT INTO stock VALUES (3, 1, TRUE), (5, 2, FALSE), (1, 1, TRUE);
INSERT INTO sites VALUES (4, 1), (2, 2);
-- view v1 IMMEDIATE
SELECT nid, r2.sid, id, u FROM notes AS r1 FULL JOIN sites AS r2 USING (sid) LEFT JOIN stock AS r3 USING (k);
-- step
INSERT INTO notes VALUES (2, 3, 2);
-- step
INSERT INTO sites VALUES (3, 1);
-- step
-- fails
TRUNCATE v1;
UPDATE stock SET ok = FALSE, k = 3 WHERE id = 1;
-- step
WITH written AS (DELETE FROM stock WHERE id = 5 RETURNING 1) UPDATE notes SET u = 1, sid = NULL WHERE nid = 2;
-- step
DELETE FROM notes WHERE u = 1;
-- step
INSERT INTO notes VALUES (2, NULL, -1);
