-- engine: turso
-- origin: grown
-- transitions: first_match | first_match |  | first_match | first_match | first_match | first_match | first_match from_null | first_match from_null | first_match | to_null | first_match
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
CREATE INDEX ON items (s);
CREATE TABLE stock (id int PRIMARY KEY, k int, s text, ok boolean);
CREATE INDEX ON stock (k);
INSERT INTO stock VALUES (1, 0, 'ab', TRUE), (5, 2, 'B', TRUE), (3, -1, 'ab', FALSE), (4, 0, 'b', TRUE), (6, 0, 'b', FALSE), (8, 3, 'B', NULL), (2, NULL, 'B', FALSE);
-- view v3
(SELECT DISTINCT r1.id, r1.k FROM stock AS r1 WHERE greatest(r1.s, 'b') = 'B' UNION SELECT r2.id, r2.k FROM stock AS r2) UNION SELECT items.k AS id, items.id AS k FROM items WHERE items.k IS NULL;
-- step
INSERT INTO stock VALUES (10, NULL, 'B', FALSE);
-- step
INSERT INTO stock VALUES (11, 0, 'B', FALSE);
-- step
DELETE FROM stock WHERE id = 3;
-- step
BEGIN;
INSERT INTO stock VALUES (7, 1, 'a', TRUE);
-- step
-- skip: v3
COMMIT;
-- step
INSERT INTO stock VALUES (3, NULL, 'B', TRUE);
-- step
UPDATE stock SET k = 0 WHERE id = 5;
-- step
INSERT INTO stock VALUES (9, 1, 'B', TRUE);
-- step
-- reconnect
UPDATE stock SET s = 'ab', k = -1 WHERE id = 2;
-- step
INSERT INTO stock VALUES (14, 1, 'B', FALSE);
-- step
UPDATE stock SET k = NULL WHERE id = 6;
-- step
DELETE FROM stock WHERE id = 3;
