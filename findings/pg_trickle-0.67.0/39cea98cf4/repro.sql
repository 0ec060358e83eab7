-- EXISTS with a plain view fails after DELETE: relation "pgtrickle_changes.changes_1608415" does not exist
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int PRIMARY KEY, b int);
CREATE TABLE t2 (c int, d int);
INSERT INTO t1 VALUES (7, 2);
CREATE VIEW pv1 AS SELECT b FROM t1;
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT t2.c FROM t2 WHERE EXISTS(SELECT 1 FROM t1) AND EXISTS(SELECT 1 FROM pv1 WHERE t2.d = pv1.b)');

DELETE FROM t1;
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
