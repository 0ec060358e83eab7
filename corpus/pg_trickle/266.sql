-- engine: pg_trickle
-- origin: grown
-- transitions: last_match several_tables truncate | last_match several_tables truncate | first_match rollback several_tables | first_match rollback several_tables |  |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 2, -1), (2, NULL, 0), (4, 2, 3);
INSERT INTO stock VALUES (4, 1, 2), (1, 1, NULL), (2, 1, -1);
-- view v1 IMMEDIATE
SELECT id, k, x FROM items WHERE NOT EXISTS(SELECT 1 FROM stock WHERE x = items.k);
-- step
INSERT INTO stock VALUES (3, 2, 2), (5, 2, 2), (0, 2, 2);
COPY items FROM STDIN (FORMAT csv);
-- copy: 7,2,
-- copy: 3,3,-1
-- copy: 5,,-1
-- step
TRUNCATE stock;
-- step
BEGIN;
INSERT INTO stock VALUES (1, 3, 2);
-- step
-- refresh
ROLLBACK;
UPDATE items SET x = 1 WHERE x = 0;
-- step
DELETE FROM items WHERE id = 7;
-- step
INSERT INTO items VALUES (7, 2, NULL);
