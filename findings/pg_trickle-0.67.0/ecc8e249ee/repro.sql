-- UNION ALL fails at creation: relation "items" does not exist (a quoted name)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE "ITEMS" (a int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT r1.a FROM "ITEMS" AS r1 UNION ALL SELECT r2.a FROM "ITEMS" AS r2');
TABLE v1;
