-- A self join gets a wrong delta, mended by recomputing, after UPDATE (unconstrained numeric)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int PRIMARY KEY, b numeric);
INSERT INTO t1 VALUES (1, -1.50);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT r1.a, r2.a AS c1, r1.b FROM t1 AS r1 CROSS JOIN t1 AS r2');
-- The engine mends the view unasked. This alarm rings when its mending changes a row.
CREATE FUNCTION repair_alarm() RETURNS trigger LANGUAGE plpgsql AS $$ DECLARE caller text; BEGIN GET DIAGNOSTICS caller = PG_CONTEXT; IF caller ~ 'recon_counts' AND EXISTS (TABLE mended) THEN RAISE 'the delta was wrong: % of % was needed to mend the view', TG_OP, (SELECT jsonb_agg(mended) FROM mended); END IF; RETURN NULL; END $$;
CREATE TRIGGER pgt_alarm_insert AFTER INSERT ON v1 REFERENCING NEW TABLE AS mended EXECUTE FUNCTION repair_alarm();
CREATE TRIGGER pgt_alarm_delete AFTER DELETE ON v1 REFERENCING OLD TABLE AS mended EXECUTE FUNCTION repair_alarm();

UPDATE t1 SET b = -1.500;
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
