-- A plain SELECT fails on ALTER: relation "pgtrickle_changes.changes_166386" does not exist (a source's key altered; IMMEDIATE mode)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE items (id int PRIMARY KEY);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'IMMEDIATE',
    query => 'SELECT id FROM items');

ALTER TABLE items DROP CONSTRAINT items_pkey;
