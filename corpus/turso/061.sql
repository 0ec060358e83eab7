-- engine: turso
-- origin: grown
-- transitions: first_match | first_match | first_match | first_match | first_match |  |  | first_match | first_match |  | first_match | first_match | first_match | first_match |  | first_match | first_match key_changed | first_match | first_match | first_match | first_match | first_match |  |
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int UNIQUE, s text);
-- view v1
SELECT DISTINCT CAST(r1.id AS bigint) AS id, r1.k FROM stock AS r1;
-- view v2
SELECT DISTINCT r1.id, r1.k FROM stock AS r1 WHERE greatest(r1.s, 'b') = 'B' UNION SELECT r2.id, r2.k FROM stock AS r2;
-- step
INSERT INTO stock VALUES (4, 2, 'B');
-- step
INSERT INTO stock VALUES (0, 3, 'B');
-- step
INSERT INTO stock VALUES (5, 6, 'B');
-- step
INSERT INTO stock VALUES (3, 4, 'B');
-- step
INSERT INTO stock VALUES (7, 7, 'B');
-- step
-- skip: v1
BEGIN;
UPDATE stock SET s = 'a' WHERE id = 0;
UPDATE stock SET s = 'ab' WHERE id BETWEEN 0 AND 3;
-- step
DELETE FROM stock WHERE id = 3;
-- step
COMMIT;
INSERT INTO stock VALUES (6, 8, 'B');
-- step
UPDATE stock SET k = 4 WHERE id = 7;
-- step
DELETE FROM stock WHERE id = 0;
-- step
INSERT INTO stock VALUES (-1, 1, 'B'), (3, 7, 'a'), (2, 5, 'b');
-- step
UPDATE stock SET k = 9 WHERE id = 2;
-- step
UPDATE stock SET k = 10 WHERE id = 3;
-- step
INSERT INTO stock VALUES (11, 5, 'B');
-- step
BEGIN;
UPDATE stock SET s = 'B' WHERE id = 3;
UPDATE stock SET s = 'ab' WHERE k = 8;
DELETE FROM stock WHERE id = 4;
-- step
COMMIT;
INSERT INTO stock VALUES (1, 3, 'a');
-- step
UPDATE stock SET id = 12 WHERE id = 2;
-- step
INSERT INTO stock VALUES (2, 11, 'B');
-- step
INSERT INTO stock VALUES (13, 2, 'b'), (4, 13, 'B');
-- step
INSERT INTO stock VALUES (10, 15, 'B');
-- step
-- reconnect
UPDATE stock SET s = 'ab' WHERE id = 5;
DELETE FROM stock WHERE s = 'B';
-- step
INSERT INTO stock VALUES (7, 4, 'B'), (-1, 1, 'B'), (3, 10, 'B'), (11, 5, 'B'), (2, 11, 'B'), (4, 13, 'B'), (10, 15, 'B');
-- step
DELETE FROM stock WHERE k = 1;
-- step
UPDATE stock SET s = 'a' WHERE id BETWEEN 10 AND 12;
DELETE FROM stock WHERE id = 13;
