-- A plain SELECT has a row too many after INSERT and ALTER and UPDATE (the key dropped or moved; a source's key altered)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE lineitem (lineitem_key int PRIMARY KEY, l_orderkey int, l_suppkey int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT l_orderkey FROM lineitem');

INSERT INTO lineitem VALUES (5, 1, 2);
ALTER TABLE lineitem DROP CONSTRAINT lineitem_pkey;
UPDATE lineitem SET l_suppkey = 3;
SELECT pgtrickle.refresh_stream_table('v1');

CREATE TEMP TABLE expected_rows AS SELECT l_orderkey FROM lineitem;
CREATE TEMP TABLE actual_rows AS SELECT l_orderkey FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
