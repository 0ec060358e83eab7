-- COUNT with HAVING and EXISTS fails after DELETE: column r.__pgt_count does not exist
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (b int PRIMARY KEY);
INSERT INTO t2 VALUES (4);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT count(*) AS c1 FROM t2 WHERE EXISTS(SELECT 1 FROM t1) HAVING count(*) = count(*)');

DELETE FROM t2;
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
