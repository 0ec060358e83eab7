-- engine: pg_trickle
-- origin: grown
-- options: partition_by=HASH:3
-- transitions: first_match | first_match rollback |  |  | several_tables | first_match | first_match | key_changed | several_tables |  | several_tables truncate | first_match
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, f float8, ok boolean);
CREATE TABLE sites (k int, y int, rent numeric(9, 2));
-- view v1 DIFFERENTIAL
SELECT id, k, x FROM stock AS r1 UNION ALL SELECT id, k, x FROM stock AS r2 WHERE f > CAST(1.0 AS float8);
-- view v2 DIFFERENTIAL
SELECT y FROM sites AS r1 UNION SELECT y FROM sites AS r2;
-- step
-- skip: v1
INSERT INTO sites VALUES (1, 1, -1.50), (1, 1, 0.00), (3, 3, -1.50), (2, 2, 0.50);
-- step
BEGIN;
INSERT INTO sites VALUES (3, 1, -1.50), (3, NULL, NULL);
UPDATE sites SET y = 3 WHERE k = 2 AND y = 2 AND rent = 0.50;
-- refresh
ROLLBACK;
INSERT INTO sites VALUES (2, 1, 10.00), (0, 0, 10.00);
-- step
-- skip: v2
INSERT INTO stock VALUES (3, 2, 2, 2.0, FALSE);
-- step
-- skip: v2
DELETE FROM stock WHERE id = 3;
-- step
-- skip: v2
BEGIN;
INSERT INTO stock VALUES (2, 2, 2, 2.0, FALSE), (3, 0, 2, 2.0, TRUE);
DELETE FROM stock WHERE id = 3;
UPDATE sites SET k = k + 1 WHERE k = 3 AND y = 3 AND rent = -1.50;
COMMIT;
-- step
-- skip: v1
DELETE FROM sites WHERE k = 0;
-- step
-- skip: v1
INSERT INTO sites VALUES (0, 0, 10.00);
-- step
-- skip: v2
UPDATE stock SET k = 0 WHERE f = 2.0;
UPDATE stock SET id = 4 WHERE id = 2;
-- step
INSERT INTO stock VALUES (2, 1, 1, 2.25, TRUE);
INSERT INTO sites VALUES (NULL, NULL, 0.00);
-- step
BEGIN;
DELETE FROM sites WHERE k = 2;
SAVEPOINT p;
-- fails
INSERT INTO stock VALUES (3, -1, -1, 0.0, NULL), (6, 2, 3, -1.5, FALSE), (NULL, 1, 1, 0.5, FALSE);
ROLLBACK TO p;
COMMIT;
-- step
DELETE FROM stock WHERE id = 4;
INSERT INTO stock VALUES (3, 2, 2, 2.0, TRUE);
TRUNCATE sites;
-- step
-- skip: v1
INSERT INTO sites VALUES (NULL, 2, 1.00), (1, 2, 1.00);
