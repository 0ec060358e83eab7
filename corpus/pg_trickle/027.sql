-- engine: pg_trickle
-- origin: grown
-- transitions: first_match last_match several_tables | last_match
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, n numeric(9, 2), items_extra timestamptz);
CREATE TABLE sites (k int, big bigint, sites_extra uuid);
INSERT INTO sites VALUES (4, 1, '00000000-0000-0000-0000-000000000002'), (4, 1, '00000000-0000-0000-0000-000000000002'), (1, 3, '00000000-0000-0000-0000-000000000002'), (4, 1, '00000000-0000-0000-0000-000000000002');
-- view v1 DIFFERENTIAL
SELECT r1.id, r1.k, r1.x FROM items AS r1 WHERE r1.k IN (SELECT r2.big FROM sites AS r2 WHERE r2.k > 3);
-- step
DELETE FROM sites WHERE k = 4 AND big = 1;
INSERT INTO sites VALUES (4, 1, '00000000-0000-0000-0000-000000000002');
INSERT INTO items VALUES (2, 3, 2, NULL, NULL);
INSERT INTO sites VALUES (4, 3, '00000000-0000-0000-0000-000000000001');
DELETE FROM items WHERE k = 3;
INSERT INTO items VALUES (4, 1, 3, 0.00, '2001-02-03 04:05:06+00');
INSERT INTO sites VALUES (4, 1, '00000000-0000-0000-0000-000000000001');
-- step
DELETE FROM sites WHERE k = 4 AND big = 1;
