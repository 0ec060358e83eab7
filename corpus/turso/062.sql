-- engine: turso
-- origin: grown
-- transitions: first_match |  | to_null |  | first_match from_null | first_match key_changed several_tables | first_match key_changed several_tables | first_match key_changed several_tables |  |  |  |
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, city text, rent numeric(9, 2));
-- view v1
SELECT y, 2 AS c1, rent FROM sites WHERE coalesce(((k IN (1, 0)) = FALSE), TRUE);
-- view v2
SELECT r1.id, r1.k FROM stock AS r1 WHERE r1.id <= 2 AND r1.ok <> FALSE AND r1.x = 3 UNION SELECT r2.id, r2.k FROM stock AS r2 WHERE (r2.k BETWEEN 1 AND 2) IS NULL;
-- step
-- skip: v1
INSERT INTO sites VALUES (1, 0, 2, 'a', 2.25);
INSERT INTO stock VALUES (2, 2, 3, TRUE), (4, NULL, 2, TRUE);
-- step
-- skip: v1
DELETE FROM stock WHERE id = 4;
-- step
-- skip: v1
UPDATE stock SET k = NULL WHERE ok = TRUE;
-- step
-- fails
INSERT INTO sites VALUES (5, 1, 2, 'ab', 0.00), (3, 0, 2, 'b', 0.00), (1, 0, 2, 'a', 2.25);
-- step
-- skip: v1
-- reconnect
UPDATE stock SET k = 1 WHERE k IS NULL;
-- step
-- skip: v2
UPDATE sites SET city = 'B' WHERE city = 'a';
-- step
-- skip: v1
UPDATE stock SET id = 3 WHERE id = 2;
-- step
-- skip: v2
INSERT INTO sites VALUES (2, 0, 2, 'ab', 0.50);
-- step
-- skip: v2
UPDATE sites SET k = k + 2 WHERE sid = 1;
-- step
-- skip: v2
INSERT INTO sites VALUES (4, -1, 2, 'B', 2.25);
-- step
-- skip: v2
UPDATE sites SET y = 0 WHERE sid = 1;
-- step
-- skip: v2
DELETE FROM stock WHERE id = 3;
