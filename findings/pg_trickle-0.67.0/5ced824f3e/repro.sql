-- A plain view fails at creation: invalid input syntax for type boolean: "a"
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int, b text);
CREATE VIEW pv1 AS SELECT a, b FROM t1;
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT a FROM pv1 WHERE (b IS DISTINCT FROM ''a'') IN (FALSE)');
TABLE v1;
