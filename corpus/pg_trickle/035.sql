-- engine: pg_trickle
-- origin: grown
-- options: partition_by=LIST:2
-- transitions: | first_match from_null several_tables | first_match several_tables | first_match several_tables |  | last_match | first_match several_tables | last_match | first_match several_tables | last_match several_tables | several_tables | several_tables |  | first_match | first_match last_match rollback several_tables | first_match from_null last_match several_tables | first_match from_null several_tables to_null |  | last_match |  | first_match to_null | from_null last_match several_tables | last_match truncate | first_match
-- setup
CREATE TABLE items (id int, k int, x int, s text);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, ok boolean);
CREATE TABLE sites (sid int, k int, y int, z int, rent numeric(9, 2), big bigint);
INSERT INTO items VALUES (1, 1, 2, 'B'), (4, -1, 2, 'B'), (2, 1, 2, 'NULL'), (1, 1, 2, 'B');
INSERT INTO stock VALUES (4, 2, 2, NULL, TRUE), (3, 1, 2, 'o''k', NULL), (2, 2, 0, 'b', TRUE), (1, 2, NULL, NULL, FALSE), (7, 0, 2, 'ab', FALSE), (6, NULL, 2, 'ab', FALSE);
INSERT INTO sites VALUES (3, 2, NULL, -1, 0.00, 0), (2, 4, 2, 2, -1.50, 2), (NULL, 1, 3, 2, 0.50, 2), (NULL, 2, 0, 2, NULL, 0), (NULL, 2, 2, 0, 1.00, 2), (2, 1, 2, 2, NULL, 2), (2, 2, 0, 0, NULL, -1), (1, 2, NULL, 2, NULL, NULL), (NULL, 2, 0, 2, NULL, 0);
-- view v2 FULL
WITH w1 AS (SELECT sites.sid, sites.k, sites.y FROM sites) SELECT items.id, w1.sid, items.k, w1.k AS c1 FROM items RIGHT JOIN w1 ON items.k = w1.k;
-- step
DELETE FROM sites WHERE sid IS NULL;
-- step
INSERT INTO items VALUES (3, 2, 3, 'ab');
INSERT INTO sites VALUES (NULL, 2, 3, -1, 1.00, 2);
UPDATE sites SET y = 3 WHERE sid = 1;
UPDATE stock SET x = 3 WHERE x IS NULL;
-- step
INSERT INTO sites VALUES (NULL, 2, 0, 2, 0.00, 0), (NULL, 8, 2, -1, 0.50, 2);
INSERT INTO stock VALUES (8, 2, -1, NULL, NULL);
INSERT INTO stock VALUES (11, NULL, NULL, 'ab', TRUE);
UPDATE sites SET k = 2 WHERE sid = 4;
-- step
INSERT INTO stock VALUES (5, 2, 2, 'b', FALSE);
INSERT INTO sites VALUES (7, 5, 1, 2, NULL, 2);
-- step
INSERT INTO sites VALUES (2, 2, 0, 0, 0.00, 2);
-- step
UPDATE items SET s = 'o''k' WHERE id = 2;
UPDATE items SET s = 'ab' WHERE id = 2;
UPDATE items SET s = 'B' WHERE id = 2;
DELETE FROM sites WHERE sid = 7;
-- step
INSERT INTO items VALUES (9, 1, 1, 'o''k');
INSERT INTO sites VALUES (3, 1, 0, 2, -1.50, NULL);
INSERT INTO sites VALUES (6, -1, 1, NULL, 1.00, 1);
INSERT INTO sites VALUES (NULL, 2, 0, 2, 0.00, 0);
-- step
INSERT INTO sites VALUES (8, 2, 1, NULL, -1.50, 2);
-- reconnect
DELETE FROM sites WHERE sid BETWEEN 1 AND 2;
-- step
INSERT INTO sites VALUES (NULL, 8, 3, 2, NULL, NULL);
INSERT INTO stock VALUES (13, 8, 3, 'a', FALSE);
-- step
DELETE FROM items WHERE id = 3;
INSERT INTO stock VALUES (10, NULL, 2, NULL, FALSE);
-- step
BEGIN;
INSERT INTO sites VALUES (11, 1, 2, 1, 0.50, NULL);
INSERT INTO items VALUES (1, 1, 2, 'B');
-- step
INSERT INTO sites VALUES (NULL, 2, 3, -1, 1.00, 2);
ROLLBACK;
-- step
-- skip: v2
INSERT INTO stock VALUES (12, 2, 2, NULL, TRUE);
-- step
INSERT INTO sites VALUES (7, 2, 2, 3, 0.50, 2), (4, 2, 2, 2, 0.00, NULL), (2, 2, NULL, 2, 2.25, 2), (3, 2, 2, -1, 1.00, NULL);
-- step
BEGIN;
UPDATE sites SET y = -1 WHERE sid IS NULL;
WITH written AS (DELETE FROM sites WHERE sid IS NULL RETURNING 1) INSERT INTO sites VALUES (2, 7, 3, 2, 0.50, 1);
ROLLBACK;
INSERT INTO items VALUES (4, 2, 2, NULL);
-- step
BEGIN;
INSERT INTO stock VALUES (9, 3, 1, 'ab', FALSE);
INSERT INTO sites VALUES (NULL, 2, 2, NULL, 2.25, 2), (3, 3, 0, NULL, 0.00, 0);
SAVEPOINT p;
UPDATE items SET k = 2 WHERE id = 1;
UPDATE sites SET z = 2 WHERE k = 2;
RELEASE p;
INSERT INTO sites VALUES (NULL, 2, 3, 2, 2.25, -1), (2, 2, 1, NULL, NULL, 1);
COMMIT;
-- step
UPDATE stock SET s = 'b', ok = FALSE WHERE ok IS NULL;
INSERT INTO items VALUES (5, 8, 3, NULL);
UPDATE sites SET sid = NULL WHERE sid = 3;
-- step
UPDATE sites SET z = NULL WHERE k = -1;
-- step
DELETE FROM items WHERE id = 1;
-- step
-- fails
INSERT INTO items VALUES (3, 2, 2, 'B'), (1, 1, 1, 'B'), ('oops', 2, NULL, 'B');
-- step
INSERT INTO sites VALUES (2, 9, -1, 1, -1.50, 3), (15, 3, 1, 3, 0.50, 1);
UPDATE sites SET y = NULL WHERE sid IS NULL;
-- step
UPDATE items SET s = 'a' WHERE s IS NULL;
INSERT INTO items VALUES (5, 8, 3, 'a');
INSERT INTO items VALUES (5, 8, 1, 'B');
DELETE FROM sites WHERE sid IS NULL;
-- step
TRUNCATE sites;
-- step
INSERT INTO sites VALUES (NULL, 8, NULL, 2, -1.50, -1);
