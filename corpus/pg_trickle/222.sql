-- engine: pg_trickle
-- origin: grown
-- transitions: last_match several_tables | last_match several_tables | several_tables | last_match several_tables | first_match several_tables | first_match several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, n numeric(9, 2));
CREATE INDEX ON items (x);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int);
CREATE INDEX ON stock (x);
INSERT INTO items VALUES (2, -1, 0, 0.50), (1, 1, 3, 2.25), (6, 0, 1, 2.25), (-1, 1, 3, 0.00), (7, 2, 1, 2.25);
INSERT INTO stock VALUES (2, 0, 0), (1, 2, 3), (5, 2, 1), (3, 1, 0);
-- view v1 IMMEDIATE
SELECT r2.id, r2.k, r2.n, r2.x, r2.c1, row_number() OVER (PARTITION BY r2.c1 ORDER BY r2.k, r2.id, r2.n, r2.x) AS c2 FROM (SELECT r1.id, r1.k, r1.n, r1.x, dense_rank() OVER (PARTITION BY r1.x ORDER BY r1.k) AS c1 FROM items AS r1) AS r2 WHERE EXISTS(SELECT 1 FROM stock AS r3 WHERE r3.k <> 1 AND r3.x = r2.x) ORDER BY r2.c1, 1, 2, 3, 4, 6 LIMIT 1;
-- step
BEGIN;
UPDATE stock SET x = x + 1 WHERE x = 1;
-- step
COPY items FROM STDIN (FORMAT csv);
-- copy: 3,3,0,10.00
-- copy: 9,3,3,2.25
-- copy: 8,1,3,1.00
COMMIT;
INSERT INTO items VALUES (12, 0, 3, 0.50);
-- step
INSERT INTO stock VALUES (8, 0, 3);
INSERT INTO items VALUES (13, -1, 3, 0.00);
INSERT INTO stock VALUES (6, 2, 3);
DELETE FROM items WHERE id = 13;
INSERT INTO stock VALUES (9, 0, 3), (0, 2, 3);
-- step
UPDATE items SET n = -1.50 WHERE id = 9;
INSERT INTO items VALUES (4, 2, 3, 10.00), (11, 1, 3, -1.50), (13, 3, 3, 2.25);
UPDATE stock SET x = 2 WHERE x = 3;
DELETE FROM items WHERE id BETWEEN 2 AND 4;
-- step
INSERT INTO items VALUES (13, 3, 1, 2.25), (10, 2, 2, 2.25) ON CONFLICT (id) DO UPDATE SET x = excluded.x;
-- step
DELETE FROM stock WHERE id = 6;
