-- A window function with EXISTS gets a wrong delta, mended by recomputing, after INSERT
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int PRIMARY KEY, b int);
CREATE TABLE t2 (a int PRIMARY KEY);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT t1.a, t1.b, count(t1.b) OVER () AS c1 FROM t1 WHERE EXISTS(SELECT 1 FROM t2)');
-- The engine mends the view unasked. This alarm rings when its mending changes a row.
CREATE FUNCTION repair_alarm() RETURNS trigger LANGUAGE plpgsql AS $$ DECLARE caller text; BEGIN GET DIAGNOSTICS caller = PG_CONTEXT; IF caller ~ 'recon_counts' AND EXISTS (TABLE mended) THEN RAISE 'the delta was wrong: % of % was needed to mend the view', TG_OP, (SELECT jsonb_agg(mended) FROM mended); END IF; RETURN NULL; END $$;
CREATE TRIGGER pgt_alarm_insert AFTER INSERT ON v1 REFERENCING NEW TABLE AS mended EXECUTE FUNCTION repair_alarm();
CREATE TRIGGER pgt_alarm_delete AFTER DELETE ON v1 REFERENCING OLD TABLE AS mended EXECUTE FUNCTION repair_alarm();

INSERT INTO t2 VALUES (7);
INSERT INTO t1 VALUES (2, 1);
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
