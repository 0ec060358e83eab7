-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE items (id int);
-- view v4
SELECT id FROM items;
-- step
BEGIN;
DELETE FROM items;
-- drop: v4
COMMIT;
