-- A plain SELECT fails after DELETE and ALTER and INSERT: MERGE command cannot affect row a second time (a source's key altered)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE sites (sid int PRIMARY KEY, k int);
INSERT INTO sites VALUES (1, -1);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT sid, k FROM sites');

DELETE FROM sites;
ALTER TABLE sites DROP CONSTRAINT sites_pkey;
INSERT INTO sites VALUES (1, 0);
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
