-- A plain SELECT fails after INSERT and ALTER and UPDATE: duplicate key value violates unique constraint "v1___pgt_row_id_lineitem_key_l_orderkey_id (a source's key altered)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE lineitem (lineitem_key int PRIMARY KEY, l_orderkey int, l_suppkey int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT lineitem_key, l_orderkey FROM lineitem');

INSERT INTO lineitem VALUES (5, 1, 2);
ALTER TABLE lineitem DROP CONSTRAINT lineitem_pkey;
UPDATE lineitem SET l_suppkey = 3;
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
