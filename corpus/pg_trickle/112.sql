-- engine: pg_trickle
-- origin: grown
-- transitions: last_match several_tables | last_match several_tables truncate |  |
-- setup
SET pg_trickle.template_cache_max_entries = '1';
CREATE TABLE items (id int PRIMARY KEY, x int, s text);
CREATE TABLE stock (id int PRIMARY KEY, x int, s text);
INSERT INTO items VALUES (2, 2, 'b'), (5, 2, 'ab'), (3, 2, 'a'), (4, 3, 'B');
INSERT INTO stock VALUES (2, 1, 'a'), (5, 1, 'a'), (3, 2, 'a');
-- view v1 DIFFERENTIAL
SELECT r1.s, max(DISTINCT r1.x) AS c1 FROM stock AS r1 LEFT JOIN items AS r2 ON r1.id = r2.id GROUP BY r1.s;
-- step
DELETE FROM items WHERE id BETWEEN 2 AND 3;
INSERT INTO stock VALUES (7, 2, 'ab'), (1, 2, 'ab'), (6, 3, 'ab');
-- step
DELETE FROM items WHERE s = 'ab';
UPDATE stock SET x = 1 WHERE x = 2;
DELETE FROM items WHERE x = 3;
TRUNCATE items;
-- step
BEGIN;
UPDATE stock SET x = -1 WHERE id = 1;
-- step
INSERT INTO stock VALUES (10, 0, 'b');
COMMIT;
