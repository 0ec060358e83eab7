-- An ordered-set aggregate with UNION ALL fails at creation: function percentile_disc(numeric) does not exist (a renamed column)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT percentile_disc(0.5) WITHIN GROUP (ORDER BY t2.b) AS c1 FROM t2 UNION ALL SELECT t1.a AS c1 FROM t1');
TABLE v1;
