-- engine: pg_trickle
-- origin: grown
-- transitions: | from_null last_match several_tables | first_match several_tables | several_tables | to_null | first_match several_tables
-- setup
SET pg_trickle.delta_enable_nestloop = 'off';
SET pg_trickle.user_triggers = 'off';
SET pg_trickle.merge_strategy_threshold = '1';
SET pg_trickle.change_buffer_durability = 'sync';
CREATE TABLE items (id int PRIMARY KEY, x int, n numeric(9, 2));
CREATE TABLE stock (id int, x int, stock_extra uuid);
CREATE TABLE notes (nid int PRIMARY KEY, u int);
INSERT INTO items VALUES (4, NULL, 0.00), (1, NULL, 0.50), (5, 1, 10.00), (6, 2, 10.00);
INSERT INTO stock VALUES (2, NULL, '00000000-0000-0000-0000-000000000002'), (4, 4, '00000000-0000-0000-0000-000000000001'), (4, 4, '00000000-0000-0000-0000-000000000001'), (1, 1, '00000000-0000-0000-0000-000000000001'), (0, 5, '00000000-0000-0000-0000-000000000002'), (1, 1, '00000000-0000-0000-0000-000000000001');
INSERT INTO notes VALUES (4, 2), (1, 1), (-1, 1);
-- view v1 DIFFERENTIAL
SELECT * FROM stock AS r1;
-- view v2 IMMEDIATE
SELECT id, x, nid FROM (SELECT id, x, nid FROM items AS r1 JOIN notes AS r2 ON id = nid) AS r3;
-- step
-- skip: v2
INSERT INTO stock VALUES (5, -1, '00000000-0000-0000-0000-000000000001');
-- step
UPDATE items SET x = -1 WHERE id = 4;
DELETE FROM notes WHERE nid = 4;
INSERT INTO stock VALUES (11, NULL, '00000000-0000-0000-0000-000000000002');
DELETE FROM stock WHERE id = 1;
-- step
-- skip: v1
INSERT INTO notes VALUES (3, 1);
INSERT INTO items VALUES (3, 1, 0.00);
-- step
-- skip: v2
INSERT INTO items VALUES (2, NULL, 0.50);
DELETE FROM stock WHERE x IS NULL;
-- step
-- skip: v2
UPDATE stock SET id = NULL WHERE id = 5;
-- step
BEGIN;
INSERT INTO items VALUES (7, 2, 0.50);
INSERT INTO notes VALUES (7, 2);
SAVEPOINT p;
INSERT INTO notes VALUES (9, 3);
INSERT INTO items VALUES (9, 1, 0.00);
ROLLBACK TO p;
INSERT INTO stock VALUES (1, 11, '00000000-0000-0000-0000-000000000002');
INSERT INTO items VALUES (11, 1, 10.00);
COMMIT;
