-- engine: pg_trickle
-- origin: grown
-- transitions: |  | several_tables to_null | to_null | several_tables to_null | several_tables
-- mode: DIFFERENTIAL
-- setup
SET pg_trickle.analyze_before_delta = 'off';
SET pg_trickle.template_cache = 'off';
SET pg_trickle.unlogged_buffers = 'on';
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, f float8, ok boolean);
INSERT INTO items VALUES (2, 3, 1, 'a', 1.00, '1995-01-31'), (5, 3, 0, NULL, 0.50, '1995-03-01'), (3, 3, 2, 'b', -1.50, '1995-01-31');
INSERT INTO stock VALUES (1, 2, 3, 0.5, FALSE), (4, 2, 3, 0.5, FALSE), (5, -1, 2, NULL, FALSE), (2, 0, -1, 2.25, TRUE), (0, 2, 1, 0.5, FALSE);
-- view v1 IMMEDIATE
WITH w1 AS (SELECT id, n FROM items AS r2 WHERE ((x, d) < ((-1), DATE '1995-01-31')) IS NULL) SELECT id, n FROM w1 AS r1 WHERE NOT EXISTS(SELECT 1 FROM w1 AS r3 WHERE n = r1.n);
-- view v2 DIFFERENTIAL
WITH w1 AS (SELECT r2.id, r2.k, r2.f FROM stock AS r2 WHERE r2.k < r2.x) SELECT r1.id, r1.f, length(CAST(r1.k AS text)) AS c1 FROM w1 AS r1;
-- step
-- skip: v1
INSERT INTO stock VALUES (7, 3, 4, -1.5, TRUE);
COPY stock FROM STDIN (FORMAT csv);
-- copy: 9,2,0,1.0,False
-- copy: 3,2,1,-1.5,
-- copy: 10,,1,,False
-- step
INSERT INTO items VALUES (1, 1, 1, 'a', 1.00, '1995-03-01');
DELETE FROM stock WHERE f = 2.25;
BEGIN;
UPDATE stock SET x = 2 WHERE id = 10;
SAVEPOINT p;
-- fails
INSERT INTO stock VALUES (8, 2, -1, NULL, FALSE), (2, 1, 1, -1.5, TRUE), ('oops', 2, 2, -1.5, TRUE);
ROLLBACK TO p;
COMMIT;
-- step
DELETE FROM stock WHERE id = 3;
UPDATE items SET n = 0.00 WHERE id = 3;
INSERT INTO stock VALUES (11, 3, 3, -1.5, NULL);
UPDATE items SET x = NULL WHERE x = 2;
DELETE FROM items WHERE k = 3;
INSERT INTO items VALUES (5, NULL, 0, 'a', 0.00, '1996-02-29');
DELETE FROM items WHERE id = 6;
BEGIN;
DELETE FROM items WHERE id = 5;
UPDATE items SET k = 3 WHERE k = 1;
DELETE FROM items WHERE id = 1;
ROLLBACK;
-- step
-- skip: v1
INSERT INTO stock VALUES (1, 2, 3, NULL, FALSE), (3, 0, 1, 0.5, TRUE) ON CONFLICT (id) DO UPDATE SET f = excluded.f;
-- step
-- skip: v1
INSERT INTO items VALUES (3, 2, 1, 'B', NULL, NULL);
UPDATE items SET d = NULL WHERE id = 1;
UPDATE stock SET x = x + 1 WHERE id = 3;
DELETE FROM stock WHERE f = -1.5;
-- step
-- skip: v1
INSERT INTO stock VALUES (2, -1, 1, -1.5, FALSE);
DELETE FROM items WHERE n = 1.00;
