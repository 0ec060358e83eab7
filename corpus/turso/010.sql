-- engine: turso
-- origin: grown
-- transitions: rollback | rollback | last_match | rollback |  | first_match several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE INDEX ON items (x);
CREATE TABLE stock (id int, k int, x int, PRIMARY KEY (id, x));
INSERT INTO items VALUES (3, 3, 3);
INSERT INTO stock VALUES (3, 3, 3), (5, 3, 5);
-- view v1
SELECT DISTINCT id, k FROM stock AS r1 WHERE id = x UNION SELECT id, k FROM items AS r2;
-- step
BEGIN;
UPDATE stock SET k = 1 WHERE id = 3;
-- step
-- refresh
ROLLBACK;
INSERT INTO stock VALUES (4, 3, 1);
-- step
DELETE FROM items WHERE id = 3;
BEGIN;
INSERT INTO stock VALUES (5, -1, 5), (5, -1, 2) ON CONFLICT (id, x) DO UPDATE SET k = excluded.k;
-- step
COMMIT;
DELETE FROM stock WHERE x = 2;
BEGIN;
UPDATE stock SET k = 1 WHERE id = 4;
UPDATE stock SET k = -1 WHERE id = 4 AND x = 1;
ROLLBACK;
-- step
UPDATE stock SET k = 2 WHERE id = 3 AND x = 3;
-- step
INSERT INTO stock VALUES (2, 0, 2);
