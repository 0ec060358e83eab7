-- engine: pg_trickle
-- origin: grown
-- mode: IMMEDIATE
-- setup
CREATE TABLE items (id int PRIMARY KEY);
-- view v1
SELECT id FROM items;
-- step
ALTER TABLE items DROP CONSTRAINT items_pkey;
