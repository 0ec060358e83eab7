-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  | truncate |
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, ok boolean, stock_extra bytea);
INSERT INTO stock VALUES (4, 2, 2, 'b', TRUE, ''), (2, 1, 1, 'a', NULL, ''), (6, -1, 0, 'a', FALSE, 'ab'), (5, 1, 1, 'B', FALSE, ''), (3, 1, 2, 'B', TRUE, 'ab'), (8, NULL, 2, NULL, FALSE, 'ab');
-- view v1 DIFFERENTIAL
SELECT id, k, x, s FROM (SELECT id, k, x, s FROM stock) AS r2;
-- step
DELETE FROM stock WHERE s = 'b';
-- step
-- create: v1_1 DIFFERENTIAL
SELECT id, k, x, s FROM (SELECT id, k, x, s FROM stock) AS r2;
DELETE FROM stock WHERE id = 8;
-- step
-- drop: v1_1
INSERT INTO stock VALUES (7, 2, 3, 'b', FALSE, NULL);
-- step
INSERT INTO stock VALUES (4, 2, NULL, 'B', TRUE, '');
-- step
TRUNCATE stock;
-- refresh
INSERT INTO stock VALUES (0, 2, 1, 'ab', FALSE, 'ab');
-- step
DELETE FROM stock WHERE id = 0;
