-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  |  |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
INSERT INTO items VALUES (3, 1, 0, 'a'), (2, 2, 2, 'ab'), (0, 3, NULL, 'ab'), (7, 1, 1, 'B'), (-1, 2, 0, 'ab'), (2, 2, 2, 'ab');
-- view v1 IMMEDIATE
SELECT id, k, x, s FROM items WHERE coalesce((k IN (2, 0)), TRUE);
-- step
INSERT INTO items VALUES (2, 0, 1, 'B');
-- step
INSERT INTO items VALUES (5, NULL, -1, NULL);
-- step
BEGIN;
DELETE FROM items WHERE id = -1;
-- step
DELETE FROM items WHERE k = 2;
-- step
DELETE FROM items WHERE id = 5;
-- step
COMMIT;
DELETE FROM items WHERE id = 0;
DELETE FROM items WHERE id = 2;
