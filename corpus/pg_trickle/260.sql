-- engine: pg_trickle
-- origin: grown
-- transitions: first_match | last_match several_tables | first_match key_changed last_match |  |  | first_match | last_match |  |  | first_match to_null |  | to_null
-- setup
CREATE TABLE items (id int PRIMARY KEY, x int, s text, n numeric(9, 2), d date);
CREATE TABLE sites (sid int PRIMARY KEY, y int, city text);
INSERT INTO items VALUES (3, 3, 'a', 2.25, '1995-03-01'), (4, 0, 'a', 2.25, '1995-03-01'), (-1, 0, NULL, 1.00, '1996-02-29'), (1, -1, 'a', 2.25, '1995-01-31');
INSERT INTO sites VALUES (1, 1, 'a');
-- view v1 DIFFERENTIAL
WITH w1 AS (SELECT id, x, s, n FROM items AS r1 WHERE NOT EXISTS(SELECT 1 FROM sites AS r2 WHERE y = id)) SELECT id, x, s, n FROM w1 AS r3;
-- step
INSERT INTO sites VALUES (3, 0, NULL);
INSERT INTO sites VALUES (-1, 0, 'b');
UPDATE sites SET y = 3 WHERE sid = -1;
-- step
INSERT INTO items VALUES (5, 1, 'a', 10.00, '1995-03-01');
DELETE FROM items WHERE id = 4;
DELETE FROM sites WHERE y = 1;
-- step
UPDATE sites SET sid = 6 WHERE sid = 3;
INSERT INTO sites VALUES (2, 1, 'ab'), (1, 1, 'a'), (4, 1, 'a'), (3, 1, 'ab');
DELETE FROM sites WHERE sid BETWEEN -1 AND 1;
-- step
DELETE FROM items WHERE id = -1;
INSERT INTO items VALUES (-1, 0, NULL, 0.00, '1996-02-29');
-- step
-- fails
INSERT INTO items VALUES (2, 1, 'ab', 0.00, '1995-03-01'), (6, 0, 'a', -1.50, '1995-01-31'), ('oops', 3, 'a', 1.00, '1995-03-01');
-- step
-- reconnect
UPDATE sites SET y = -1 WHERE sid = 4;
-- step
DELETE FROM sites WHERE y = 1;
-- step
INSERT INTO items VALUES (2, 0, NULL, 2.25, '1995-01-31');
INSERT INTO items VALUES (7, NULL, 'b', 10.00, '1995-01-31');
INSERT INTO items VALUES (6, 1, 'b', 1.00, '1995-01-31');
-- step
INSERT INTO items VALUES (9, 1, 'b', NULL, '1995-01-31');
-- step
INSERT INTO sites VALUES (6, NULL, NULL), (2, 5, 'ab') ON CONFLICT (sid) DO UPDATE SET y = excluded.y;
-- step
-- fails
INSERT INTO items VALUES (12, 2, 'b', NULL, '1995-01-31'), (8, NULL, 'B', 10.00, '1996-02-29'), ('oops', 3, 'a', 10.00, '1995-03-01');
-- step
UPDATE items SET n = NULL WHERE id = 1;
