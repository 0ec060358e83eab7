-- engine: pg_ivm
-- origin: grown
-- transitions: first_match several_tables to_null | first_match last_match several_tables to_null | last_match several_tables | extreme_removed | extreme_removed | extreme_removed first_match last_match several_tables | extreme_removed first_match last_match several_tables |  | extreme_removed last_match several_tables | extreme_removed last_match several_tables | extreme_removed last_match several_tables | key_changed | key_changed | from_null to_null | from_null to_null | from_null to_null | from_null to_null | from_null to_null | several_tables |  | first_match rollback several_tables truncate | first_match rollback several_tables truncate | first_match rollback several_tables truncate |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
CREATE TABLE stock (id int PRIMARY KEY, k int, s text, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY DEFERRABLE INITIALLY DEFERRED, k int, z int, city text, rent numeric(9, 2));
INSERT INTO items VALUES (1, 2, 2, 'b');
INSERT INTO stock VALUES (1, 0, 'a', TRUE), (5, 1, 'b', TRUE);
INSERT INTO sites VALUES (2, 3, 1, 'b', NULL), (5, 3, 2, 'b', -1.50), (1, 2, NULL, 'ab', -1.50), (3, 2, 3, 'ab', 0.00);
-- view v1
WITH w1 AS (SELECT k FROM sites AS r1 WHERE z IS NOT NULL) SELECT k, min(k) AS c1 FROM w1 AS r2 WHERE k > 2 GROUP BY k;
-- view v2
SELECT ok, count(*) AS c1 FROM (SELECT s, ok FROM stock) AS r1 WHERE s NOT LIKE '%b' GROUP BY ok;
-- view v3
SELECT k FROM sites WHERE z IS NOT NULL;
-- view v5
SELECT r1.k FROM sites AS r1 JOIN items AS r2 ON sid = id WHERE rent = (-1.50);
-- view v6
SELECT k, sid FROM sites AS r1 WHERE z IS NOT NULL;
-- step
-- skip: v1, v2, v5
UPDATE sites SET z = NULL WHERE sid = 3;
-- step
-- skip: v1, v5
INSERT INTO items VALUES (3, 3, -1, NULL);
INSERT INTO sites VALUES (4, 3, 1, 'b', NULL);
-- step
-- skip: v1, v2, v5
WITH written AS (DELETE FROM sites WHERE sid = 5 RETURNING 1) DELETE FROM items WHERE id = 3;
-- step
-- skip: v2, v5
DELETE FROM sites WHERE k = 3;
-- step
-- skip: v2, v5
INSERT INTO sites VALUES (2, 3, 1, 'b', NULL), (4, 3, 1, 'b', NULL);
-- step
-- skip: v2
DELETE FROM sites;
-- step
-- skip: v2
INSERT INTO items VALUES (3, 2, 2, 'B');
INSERT INTO sites VALUES (3, 3, 1, 'B', -1.50);
-- step
-- skip: v1, v3, v5, v6
INSERT INTO stock VALUES (2, 2, 'B', FALSE);
-- step
-- skip: v1, v2, v3, v6
UPDATE sites SET rent = 10.00 WHERE sid = 3;
-- step
-- skip: v1, v2, v3, v6
UPDATE sites SET rent = -1.50 WHERE rent = 10.00;
-- step
-- skip: v2
UPDATE items SET s = 'a' WHERE id = 3;
DELETE FROM sites WHERE sid = 3;
-- step
-- skip: v1, v2, v5, v6
BEGIN;
UPDATE stock SET id = 3 WHERE id = 1;
-- step
-- skip: v1, v2, v3, v5, v6
COMMIT;
DELETE FROM stock WHERE id = 5;
-- step
-- skip: v1, v3, v5, v6
INSERT INTO stock VALUES (6, 0, 'a', FALSE), (1, 3, 'a', TRUE);
-- step
-- skip: v1, v2, v3, v6
UPDATE stock SET k = -1 WHERE id = 2;
-- step
-- skip: v1, v2, v3, v5, v6
UPDATE stock SET k = NULL WHERE id = 2;
-- step
-- skip: v2, v3, v5, v6
UPDATE stock SET k = 3 WHERE id = 2;
-- step
-- skip: v1, v5, v6
UPDATE stock SET ok = FALSE, k = 1 WHERE id BETWEEN 2 AND 3;
-- step
-- skip: v1, v3, v5, v6
WITH written AS (DELETE FROM items WHERE id = 3 RETURNING 1) INSERT INTO items VALUES (2, 1, 1, 'a');
UPDATE stock SET k = 0 WHERE id = 3;
-- step
-- skip: v1, v5, v6
DELETE FROM stock WHERE id = 2;
-- step
-- skip: v1, v5, v6
BEGIN;
TRUNCATE stock;
-- step
-- skip: v2
INSERT INTO sites VALUES (1, -1, 2, 'ab', -1.50);
-- step
ROLLBACK;
INSERT INTO sites VALUES (2, 3, 2, 'ab', 1.00);
-- step
-- skip: v1, v3, v6
UPDATE sites SET rent = rent WHERE k = 3;
