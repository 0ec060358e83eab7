-- A window function fails after DELETE: function row_to_json(integer) does not exist
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE notes (w int);
INSERT INTO notes VALUES (1);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT w, rank() OVER () AS c1 FROM notes');

DELETE FROM notes;
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
