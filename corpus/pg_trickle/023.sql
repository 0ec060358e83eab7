-- engine: pg_trickle
-- origin: grown
-- transitions: last_match | first_match last_match | first_match
-- setup
CREATE TABLE sites (sid int, k int, y int, z int, big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, tag text);
INSERT INTO sites VALUES (3, 2, 2, 3, 2), (1, NULL, 1, 2, 1), (4, NULL, 2, 2, 1), (1, 2, 1, -1, 2), (0, 2, 3, 1, 2), (2, 2, -1, 1, 2);
INSERT INTO notes VALUES (2, 2, 'ab');
-- view v1 DIFFERENTIAL
SELECT r1.sid, nid, r3.sid AS r3_sid, r1.k, r1.y, r3.y AS c1 FROM sites AS r1, (notes AS r2 JOIN sites AS r3 ON r2.sid = r3.k) WHERE r1.z = r3.big AND NOT (r1.sid < ANY (SELECT y FROM sites AS r4 WHERE k IS NULL));
-- step
UPDATE notes SET sid = 3, tag = 'a' WHERE nid = 2;
-- step
DELETE FROM sites WHERE big = 2;
INSERT INTO sites VALUES (3, 2, 2, 3, 2), (1, 2, 1, -1, 2), (0, 2, 3, 1, 2), (2, 2, -1, 1, 2);
-- step
BEGIN;
UPDATE notes SET sid = 2 WHERE sid = 3;
COMMIT;
