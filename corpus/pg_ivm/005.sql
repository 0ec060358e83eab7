-- engine: pg_ivm
-- origin: grown
-- transitions: several_tables | several_tables | several_tables | several_tables | first_match several_tables | first_match several_tables | first_match several_tables | several_tables | several_tables | several_tables | several_tables |  |  |  | first_match several_tables | first_match several_tables | last_match to_null | last_match to_null | last_match to_null | last_match several_tables | last_match several_tables | last_match several_tables |  |  | several_tables | several_tables |  |  |  | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match rollback several_tables | rollback | first_match last_match | first_match last_match | last_match | last_match several_tables | last_match several_tables | last_match several_tables |  |  |  |  |  | first_match | first_match |  |  | first_match |  |  | first_match last_match | first_match last_match | first_match last_match | first_match last_match |
-- setup
CREATE TABLE items (id int UNIQUE, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int, k int UNIQUE, x int, s text, f float8, ok boolean);
INSERT INTO items VALUES (-1, 2, 2, 'B', 2.25, '1995-01-31'), (1, 4, 4, 'B', -1.50, '1996-02-29'), (NULL, 2, 4, 'B', -1.50, '1995-03-01'), (4, 0, 2, 'ab', -1.50, '1995-01-31'), (7, NULL, 2, NULL, 0.00, '1995-01-31');
INSERT INTO stock VALUES (1, 3, 1, 'ab', 0.5, TRUE), (1, 2, 2, 'ab', 2.25, FALSE), (4, 6, 0, 'B', 1.0, FALSE), (0, 4, 1, 'ab', 2.25, TRUE), (1, 5, 1, 'ab', 1.0, FALSE), (9, 9, NULL, 'B', 0.5, TRUE), (7, NULL, 2, 'b', 1.0, TRUE);
-- view v1
SELECT r1.x, r1.f, r1.ok, r1.s, r2.s AS c1 FROM stock AS r1 RIGHT JOIN stock AS r2 ON r1.s = r2.s;
-- view v2
SELECT r1.k FROM items AS r1 JOIN stock AS r2 ON r1.s = r2.s;
-- view v3
SELECT k, x, d, c1 FROM (SELECT k, x, d, nullif(d, DATE '1995-03-01') AS c1 FROM items) AS r2 WHERE (x IS DISTINCT FROM k) OR (x = k);
-- view v4
WITH w1 AS (SELECT id, s FROM items WHERE CASE WHEN (k <= 3) THEN (n < 2.25) ELSE (x > 2) END) SELECT id, s FROM w1;
-- step
-- skip: v3, v4
DELETE FROM stock WHERE id = 4;
-- step
-- skip: v1, v2, v4
INSERT INTO items VALUES (9, NULL, 2, NULL, 0.00, '1995-01-31');
-- step
-- skip: v3, v4
INSERT INTO stock VALUES (1, 1, -1, 'ab', 1.0, FALSE);
-- step
-- skip: v1, v4
INSERT INTO items VALUES (NULL, NULL, 2, 'a', 10.00, '1995-01-31'), (10, 2, 4, 'ab', 10.00, '1995-03-01');
-- step
-- skip: v1, v4
COPY items FROM STDIN (FORMAT csv);
-- copy: 3,,2,"ab",-1.50,
-- copy: ,2,,"ab",,1995-03-01
-- copy: 6,3,-1,"b",10.00,1995-03-01
-- step
-- skip: v3, v4
DELETE FROM stock WHERE id = 1;
-- step
-- skip: v1, v4
INSERT INTO items VALUES (12, 2, 4, NULL, 2.25, '1995-01-31'), (15, 4, 0, 'B', 2.25, '1995-03-01'), (14, 4, 0, 'a', 0.50, NULL), (0, 3, -1, NULL, 10.00, '1995-03-01');
-- step
-- skip: v2, v4
BEGIN;
WITH written AS (UPDATE stock SET f = -1.5 WHERE id = 7 RETURNING 1) UPDATE items SET d = '1995-03-01' WHERE id = -1;
-- step
-- skip: v1, v2, v4
UPDATE items SET x = 2, n = 0.00 WHERE id = 15;
-- step
-- skip: v3, v4
INSERT INTO stock VALUES (7, 5, 2, 'b', -1.5, TRUE);
-- step
-- skip: v1, v2, v3
COMMIT;
-- step
-- skip: v1, v2, v4
UPDATE items SET d = '1995-01-31' WHERE id IS NULL;
-- step
-- skip: v3, v4
INSERT INTO stock VALUES (5, 2, 3, 'b', 1.0, TRUE);
-- step
-- skip: v3, v4
INSERT INTO stock VALUES (2, 7, NULL, 'ab', 0.5, FALSE);
-- step
-- skip: v1
UPDATE stock SET ok = TRUE WHERE ok = TRUE;
INSERT INTO items VALUES (NULL, 4, 3, 'b', 10.00, '1996-02-29');
-- step
-- skip: v3, v4
INSERT INTO stock VALUES (6, 1, 1, 'b', 2.25, FALSE);
-- step
-- skip: v1
BEGIN;
DELETE FROM items WHERE id = 1;
-- step
-- skip: v1
UPDATE items SET k = NULL WHERE n = -1.50;
-- step
ROLLBACK;
-- step
-- skip: v3
DELETE FROM stock WHERE k = 7;
-- step
-- skip: v1
DELETE FROM items WHERE x = 2;
-- step
-- skip: v1, v4
DELETE FROM items WHERE id = 10;
-- step
-- skip: v1, v2, v4
BEGIN;
DELETE FROM items WHERE id = 0;
-- step
-- skip: v2, v3, v4
COMMIT;
-- step
-- skip: v1
INSERT INTO items VALUES (-1, 2, 4, 'B', 1.00, '1995-03-01');
-- step
-- skip: v3, v4
INSERT INTO stock VALUES (4, 3, 2, 'B', 2.25, TRUE);
-- step
-- skip: v1, v2
UPDATE stock SET id = 8 WHERE id = 6;
-- step
-- skip: v1, v3, v4
UPDATE items SET d = d;
-- step
-- skip: v1, v4
INSERT INTO items VALUES (2, 2, 1, 'B', 10.00, '1995-01-31');
-- step
-- skip: v4
INSERT INTO items VALUES (7, 3, 2, 'b', 2.25, '1996-02-29');
-- step
-- skip: v3, v4
INSERT INTO stock VALUES (1, 8, 1, 'b', -1.5, NULL);
-- step
-- skip: v1
-- refresh
INSERT INTO items VALUES (3, 4, 4, 'B', -1.50, '1996-02-29');
-- step
-- skip: v3, v4
BEGIN;
INSERT INTO stock VALUES (6, 11, 1, 'b', 2.25, FALSE), (6, NULL, NULL, 'b', NULL, NULL), (6, 10, 1, 'B', -1.5, FALSE), (6, NULL, 1, 'a', NULL, FALSE);
-- step
-- skip: v2, v4
UPDATE items SET d = '1995-03-01' WHERE d = '1995-01-31';
-- step
-- skip: v1, v4
DELETE FROM items WHERE id = 2;
-- step
-- skip: v1
INSERT INTO items VALUES (2, 2, 1, 'B', 1.00, '1995-03-01');
-- step
-- skip: v1
COMMIT;
BEGIN;
DELETE FROM items WHERE id BETWEEN -1 AND 3;
-- step
-- refresh
ROLLBACK;
INSERT INTO items VALUES (11, 2, 4, NULL, 2.25, '1995-03-01');
-- step
-- skip: v1
DELETE FROM items WHERE k = 2;
-- step
-- skip: v1
INSERT INTO items VALUES (NULL, 2, 4, 'B', -1.50, '1995-03-01'), (NULL, 2, NULL, 'ab', NULL, '1995-03-01'), (12, 2, 4, NULL, 2.25, '1995-03-01'), (-1, 2, 4, 'B', 1.00, '1995-03-01'), (2, 2, 1, 'B', 1.00, '1995-03-01'), (11, 2, 4, NULL, 2.25, '1995-03-01');
-- step
-- skip: v3, v4
DELETE FROM stock WHERE id = 6;
-- step
-- skip: v4
COPY stock FROM STDIN (FORMAT csv);
-- copy: -1,10,1,"B",-1.5,False
-- copy: 12,12,2,"b",2.25,False
-- step
-- skip: v2, v3, v4
UPDATE stock SET x = -1 WHERE id = 1;
-- step
-- skip: v1
DELETE FROM items WHERE id IS NULL;
-- step
-- skip: v4
BEGIN;
INSERT INTO items VALUES (5, 4, 2, 'b', 0.50, '1995-01-31');
-- step
-- skip: v1, v2
UPDATE items SET d = '1995-01-31' WHERE id = 2;
-- step
-- skip: v1, v2, v4
UPDATE items SET x = -1 WHERE id = 11;
-- step
-- skip: v1, v3, v4
COMMIT;
-- step
-- skip: v1
DELETE FROM items WHERE n = 1.00;
-- step
-- skip: v1, v4
DELETE FROM items WHERE id = 6;
-- step
-- skip: v1, v4
INSERT INTO items VALUES (2, 3, 3, 'b', 2.25, '1996-02-29');
-- step
-- skip: v3
DELETE FROM stock WHERE k = 1;
-- step
-- skip: v3, v4
INSERT INTO stock VALUES (8, 1, 1, 'b', 2.25, FALSE);
-- step
-- skip: v1
INSERT INTO items VALUES (10, 1, NULL, 'B', -1.50, NULL), (0, 0, 0, NULL, -1.50, '1995-01-31'), (NULL, 2, NULL, 'B', -1.50, '1995-01-31'), (8, 4, 3, NULL, -1.50, '1995-03-01');
-- step
-- skip: v1, v4
DELETE FROM items WHERE n = 0.50;
-- step
-- skip: v4
INSERT INTO items VALUES (14, 4, 0, 'a', 0.50, NULL), (5, 4, 2, 'b', 0.50, '1995-01-31');
-- step
-- skip: v1, v2, v4
UPDATE items SET k = 2 WHERE id = 8;
-- step
-- skip: v1, v4
INSERT INTO items VALUES (NULL, 2, NULL, 'b', 2.25, '1996-02-29');
-- step
-- skip: v1, v2
DELETE FROM items WHERE id = 0;
-- step
-- skip: v2
INSERT INTO items VALUES (0, 0, 0, NULL, -1.50, NULL);
-- step
-- skip: v1, v2
DELETE FROM items WHERE id = 8;
