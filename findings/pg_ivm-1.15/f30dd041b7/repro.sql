-- A plain SELECT crashes the server on DELETE and its drop
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_ivm;

CREATE TABLE items (id int);
SELECT pgivm.create_immv('v4', 'SELECT id FROM items');

BEGIN;
DELETE FROM items;
DROP TABLE v4;
COMMIT;
