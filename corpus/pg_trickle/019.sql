-- engine: pg_trickle
-- origin: grown
-- settings: default
-- options: append_only
-- transitions: | several_tables |  | extreme_removed last_match several_tables |  | first_match several_tables |  | last_match | extreme_removed | first_match last_match rollback several_tables | first_match last_match several_tables |  | extreme_removed |  | first_match last_match | first_match last_match | first_match |  |  | extreme_removed last_match truncate | extreme_removed first_match several_tables | to_null | key_changed last_match several_tables truncate | extreme_removed
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text);
INSERT INTO items VALUES (2, 1, 2, 'ab', 1.00, '1996-03-01'), (5, -1, 0, 'a', 0.50, '1996-03-01'), (6, 1, 2, 'a', 2.25, '1996-03-01'), (4, 1, 2, 'b', 10.00, '1996-02-29'), (7, 1, 2, 'b', -1.50, '1996-02-29'), (3, 3, 2, 'B', 1.00, '1996-02-29'), (8, 2, 2, 'ab', 0.00, '1996-02-29');
INSERT INTO stock VALUES (4, 2, 2, 'a'), (0, 3, 0, 'ab'), (5, 3, 2, 'ab');
-- view v1 AUTO
SELECT max(r1.k) FILTER(WHERE r1.d > DATE '1996-02-29') AS c1 FROM items AS r1;
-- view v2 AUTO
SELECT r1.k, r1.x, min(r1.s) FILTER(WHERE r1.d IS NOT NULL) AS c1 FROM items AS r1 GROUP BY r1.k, r1.x;
-- view v3 AUTO
SELECT r1.id, r2.id AS r2_id, r1.k, r1.s, d FROM items AS r1 JOIN stock AS r2 ON r1.x = r2.x;
-- step
-- skip: v1
INSERT INTO items VALUES (9, 0, 0, 'B', 10.00, '1995-03-01');
-- step
INSERT INTO items VALUES (12, 1, 2, 'B', -1.50, '1995-03-01');
DELETE FROM items WHERE id = 8;
INSERT INTO stock VALUES (7, -1, 2, 'a');
-- step
BEGIN;
UPDATE items SET x = 1 WHERE id = 7;
-- drop: v1
COMMIT;
-- step
DELETE FROM stock WHERE id = 0;
UPDATE items SET k = 0 WHERE id = 5;
DELETE FROM items WHERE id = 4;
-- step
-- skip: v2
UPDATE items SET x = 1 WHERE id = 5;
-- refresh
DELETE FROM items WHERE d = '1996-03-01';
-- step
-- skip: v2
UPDATE items SET d = '1995-01-31' WHERE id = 7;
INSERT INTO stock VALUES (3, 1, 1, 'B');
-- step
INSERT INTO items VALUES (8, 0, 2, 'B', 2.25, '1996-03-01');
-- step
UPDATE items SET x = 3 WHERE id = 7;
-- step
BEGIN;
DELETE FROM items WHERE id = 3;
SAVEPOINT p;
-- fails
INSERT INTO stock VALUES (6, 0, 2, 'ab'), (8, 1, -1, 'ab'), ('oops', 2, 1, 'B');
ROLLBACK TO p;
COMMIT;
-- step
INSERT INTO items VALUES (4, 0, 0, 'b', 2.25, '1995-03-01');
INSERT INTO items VALUES (1, 1, 3, 'b', 1.00, NULL);
BEGIN;
INSERT INTO items VALUES (6, 1, 1, 'b', 0.00, '1996-02-29');
INSERT INTO stock VALUES (1, -1, 1, 'b');
DELETE FROM items WHERE id = 6;
ROLLBACK;
-- step
INSERT INTO items VALUES (2, 1, 1, 'a', 2.25, '1996-02-28');
INSERT INTO items VALUES (3, 2, 2, 'B', -1.50, '1996-03-01');
INSERT INTO stock VALUES (1, 1, 2, 'ab');
UPDATE items SET x = 2 WHERE id BETWEEN 1 AND 4;
-- step
DELETE FROM items WHERE id = 8;
INSERT INTO items VALUES (-1, -1, -1, 'a', 2.25, '1996-02-29');
-- step
BEGIN;
INSERT INTO items VALUES (10, 2, 0, 'a', -1.50, '1996-03-01');
DELETE FROM items WHERE k = 1;
DELETE FROM items WHERE id = -1;
COMMIT;
-- step
INSERT INTO items VALUES (2, 1, 2, 'B', 10.00, '1996-02-29');
-- step
-- skip: v2
INSERT INTO items VALUES (7, 2, 0, 'ab', 10.00, '1995-01-31');
DELETE FROM stock WHERE x = 2;
-- step
-- skip: v2
INSERT INTO stock VALUES (4, 2, 2, 'a'), (5, 3, 2, 'ab'), (7, -1, 2, 'a'), (1, 1, 2, 'ab');
-- step
-- skip: v2
DELETE FROM items WHERE id = 7;
INSERT INTO stock VALUES (2, 3, 0, 'B');
-- step
DELETE FROM items WHERE d = '1996-02-29';
-- step
INSERT INTO items VALUES (2, 1, 2, 'B', 10.00, '1996-02-29');
-- step
TRUNCATE items;
INSERT INTO items VALUES (1, 2, 3, 'ab', 1.00, '1995-03-01');
DELETE FROM items WHERE id = 1;
INSERT INTO items VALUES (1, 2, 3, 'ab', 1.00, '1995-03-01');
-- step
DELETE FROM items WHERE id = 1;
INSERT INTO stock VALUES (8, 1, -1, 'b'), (10, 3, 1, 'B'), (6, -1, 1, 'B'), (9, 2, 0, 'B');
INSERT INTO items VALUES (4, 3, 1, 'b', -1.50, '1995-03-01');
-- step
UPDATE items SET d = NULL WHERE id = 4;
-- step
-- skip: v2
TRUNCATE stock;
UPDATE items SET id = 1 WHERE id = 4;
-- step
-- skip: v3
UPDATE items SET k = k + -1 WHERE id = 1;
