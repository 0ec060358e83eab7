-- A self join with NOT EXISTS gets a wrong delta, mended by recomputing, after DELETE and INSERT
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (b int PRIMARY KEY);
INSERT INTO t1 VALUES (1);
INSERT INTO t2 VALUES (3);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT r1.b, r2.b AS c1 FROM t2 AS r1 CROSS JOIN t2 AS r2 WHERE NOT EXISTS(SELECT 1 FROM t1)');
-- The engine mends the view unasked. This alarm rings when its mending changes a row.
CREATE FUNCTION repair_alarm() RETURNS trigger LANGUAGE plpgsql AS $$ DECLARE caller text; BEGIN GET DIAGNOSTICS caller = PG_CONTEXT; IF caller ~ 'recon_counts' AND EXISTS (TABLE mended) THEN RAISE 'the delta was wrong: % of % was needed to mend the view', TG_OP, (SELECT jsonb_agg(mended) FROM mended); END IF; RETURN NULL; END $$;
CREATE TRIGGER pgt_alarm_insert AFTER INSERT ON v1 REFERENCING NEW TABLE AS mended EXECUTE FUNCTION repair_alarm();
CREATE TRIGGER pgt_alarm_delete AFTER DELETE ON v1 REFERENCING OLD TABLE AS mended EXECUTE FUNCTION repair_alarm();

DELETE FROM t2;
INSERT INTO t2 VALUES (4);
DELETE FROM t1;
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
