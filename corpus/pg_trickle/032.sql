-- engine: pg_trickle
-- origin: grown
-- transitions: from_null | from_null |  |  | several_tables to_null | from_null
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, city text, big bigint);
INSERT INTO items VALUES (1, 2, 1, 'b'), (3, 1, NULL, 'b'), (6, NULL, 1, NULL), (5, 2, 0, 'B'), (2, 1, 0, 'a');
INSERT INTO sites VALUES (3, 2, 'ab', NULL), (2, 2, 'ab', 0), (4, 3, 'ab', 1);
-- view v2 IMMEDIATE
SELECT sid, k FROM sites WHERE ((k + big) IN ((-1), (-1))) OR (big < sid);
-- step
-- skip: v2
UPDATE items SET k = 3 WHERE id BETWEEN 5 AND 6;
-- step
UPDATE sites SET big = -1 WHERE sid = 3;
-- step
-- skip: v2
UPDATE items SET k = 0 WHERE id = 3;
-- step
-- skip: v2
UPDATE items SET s = 'ab' WHERE s = 'b';
INSERT INTO items VALUES (4, 2, 0, NULL);
-- step
UPDATE sites SET big = NULL WHERE sid = 3;
UPDATE items SET x = NULL WHERE id = 6;
-- step
UPDATE sites SET big = 1, k = -1 WHERE sid BETWEEN 3 AND 4;
