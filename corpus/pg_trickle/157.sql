-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  | first_match several_tables |  | last_match | to_null |  |  | from_null | first_match from_null several_tables | first_match | last_match | key_changed last_match | last_match | first_match |  | from_null last_match |  | several_tables | first_match | first_match several_tables |  | first_match
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, f float8, ok boolean);
INSERT INTO items VALUES (1, 0, 2, 'b'), (3, 1, 1, NULL), (5, -1, 0, 'ab');
INSERT INTO stock VALUES (4, 2, NULL, 'B', 1.0, TRUE), (1, 2, 3, 'B', -1.5, NULL), (3, 2, NULL, 'B', 0.5, FALSE), (7, 3, 1, 'b', NULL, TRUE), (5, NULL, 2, 'B', 1.0, TRUE), (2, 2, 0, 'a', 1.0, FALSE);
-- view v3 DIFFERENTIAL
SELECT stock.ok, stock.k, count(*) AS c2 FROM stock CROSS JOIN generate_series(1, 2) AS r2(c1) GROUP BY stock.ok, stock.k;
-- step
UPDATE stock SET x = 2 WHERE id = 8;
INSERT INTO stock VALUES (9, 2, 1, 'b', 2.25, FALSE);
-- step
UPDATE stock SET k = k + 1 WHERE id = 4;
-- step
INSERT INTO stock VALUES (10, 4, 1, 'b', -1.5, FALSE);
-- step
-- skip: v3
UPDATE stock SET x = 1 WHERE id = 2;
INSERT INTO items VALUES (2, 2, NULL, 'b');
-- step
INSERT INTO stock VALUES (11, 3, NULL, 'a', 1.0, FALSE);
INSERT INTO stock VALUES (12, NULL, 3, 'ab', 0.5, TRUE);
-- step
BEGIN;
UPDATE stock SET x = -1 WHERE id = 2;
DELETE FROM stock WHERE id = 2;
SAVEPOINT p;
INSERT INTO stock VALUES (13, 3, 1, 'b', NULL, TRUE);
RELEASE p;
INSERT INTO stock VALUES (8, NULL, 3, 'a', -1.5, TRUE);
COMMIT;
-- step
-- skip: v3
UPDATE items SET k = NULL WHERE id = 2;
INSERT INTO items VALUES (3, 2, 1, NULL), (6, -1, 3, 'ab') ON CONFLICT (id) DO UPDATE SET k = excluded.k;
-- step
DELETE FROM stock WHERE id = 9;
-- step
INSERT INTO stock VALUES (9, 1, 2, 'ab', 2.25, NULL);
-- step
UPDATE stock SET x = 2 WHERE id BETWEEN 3 AND 4;
UPDATE stock SET k = k + -1 WHERE id = 7;
DELETE FROM stock WHERE x = 1;
-- step
UPDATE items SET x = 2 WHERE id = 2;
INSERT INTO stock VALUES (6, 1, 2, 'ab', 2.25, NULL);
INSERT INTO stock VALUES (13, 3, 1, 'b', -1.5, FALSE);
-- step
BEGIN;
INSERT INTO stock VALUES (10, NULL, 1, 'a', 0.5, FALSE), (7, 2, 2, 'ab', NULL, NULL), (2, NULL, -1, NULL, -1.5, FALSE);
COMMIT;
-- step
DELETE FROM stock WHERE id = 3;
UPDATE stock SET f = -1.5 WHERE f = 1.0;
-- step
-- skip: v3
UPDATE stock SET id = 14 WHERE id = 6;
-- step
DELETE FROM stock WHERE id BETWEEN 1 AND 8;
-- refresh
-- step
INSERT INTO stock VALUES (3, 3, 1, 'b', -1.5, FALSE), (4, 2, 1, 'b', 0.5, TRUE);
-- step
-- fails
INSERT INTO items VALUES (9, 3, 2, 'a'), (8, 2, 1, 'ab'), ('oops', 2, 1, 'b');
-- step
DELETE FROM stock WHERE id = 3;
UPDATE stock SET ok = FALSE WHERE id = 14;
-- step
DELETE FROM stock WHERE ok = FALSE;
-- step
DELETE FROM stock WHERE id = 9;
INSERT INTO items VALUES (9, 3, NULL, 'b');
UPDATE stock SET k = 1 WHERE id = 4;
DELETE FROM items WHERE id = 9;
INSERT INTO stock VALUES (9, NULL, 2, 'a', NULL, FALSE);
-- step
UPDATE stock SET f = f WHERE id = 12;
INSERT INTO stock VALUES (6, NULL, 2, 'a', NULL, FALSE);
-- step
UPDATE items SET x = 1 WHERE id = 1;
DELETE FROM stock WHERE id = 4;
INSERT INTO items VALUES (4, 1, 0, 'ab');
COPY items FROM STDIN (FORMAT csv);
-- copy: 9,,0,"b"
-- copy: 7,,,"ab"
-- step
DELETE FROM stock WHERE id = 12;
-- step
BEGIN;
INSERT INTO stock VALUES (1, -1, -1, 'b', 1.0, NULL);
