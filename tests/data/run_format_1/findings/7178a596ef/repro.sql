-- Planted fault: COUNT gives 1, not 0, after INSERT (a NULL)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on

CREATE TABLE t1 (a int);
CREATE TABLE v1__shadow0 AS SELECT * FROM t1;
CREATE TABLE v1__input AS SELECT a AS i0 FROM v1__shadow0 AS "t1" WITH NO DATA;
CREATE TABLE v1__state AS SELECT CAST(ROW(a) AS text) AS image, CAST(1 AS numeric) AS weight, CAST(1 AS numeric) AS tally, false AS fresh FROM v1__shadow0 AS "t1";
CREATE TABLE v1 AS SELECT *, CAST(0 AS bigint) AS __sample_count FROM (SELECT count(a) AS c1 FROM t1) q WITH NO DATA;
INSERT INTO v1 SELECT coalesce(sum(s.weight) FILTER (WHERE r.i0 IS NOT NULL), 0), coalesce(sum(s.tally), 0) FROM v1__state s, LATERAL (SELECT (CAST(s.image AS v1__input)).*) r;
CREATE FUNCTION v1__refresh() RETURNS void LANGUAGE plpgsql AS $$#variable_conflict use_column
BEGIN  END$$;
CREATE FUNCTION v1__capture() RETURNS trigger LANGUAGE plpgsql AS $$#variable_conflict use_column
BEGIN IF TG_RELID = CAST('t1' AS regclass) THEN WITH changes__ AS MATERIALIZED (SELECT (CAST(image AS v1__shadow0)).* FROM (SELECT CAST(ROW(r__.*) AS text) FROM t1 r__ EXCEPT ALL SELECT CAST(ROW(r__.*) AS text) FROM v1__shadow0 r__) d(image)) INSERT INTO v1__state SELECT CAST(ROW(a) AS text), 1, 1, true FROM changes__ AS "t1";
WITH changes__ AS MATERIALIZED (SELECT (CAST(image AS v1__shadow0)).* FROM (SELECT CAST(ROW(r__.*) AS text) FROM v1__shadow0 r__ EXCEPT ALL SELECT CAST(ROW(r__.*) AS text) FROM t1 r__) d(image)) INSERT INTO v1__state SELECT CAST(ROW(a) AS text), -1, -1, true FROM changes__ AS "t1";
DELETE FROM v1__shadow0; INSERT INTO v1__shadow0 SELECT * FROM t1; END IF;
 WITH old__ AS (DELETE FROM v1__state RETURNING *) INSERT INTO v1__state SELECT image, sum(weight), sum(tally), false FROM old__ GROUP BY image HAVING sum(weight) <> 0 OR sum(tally) <> 0;
PERFORM set_config('sample.maintaining', 'on', true); DELETE FROM v1; INSERT INTO v1 SELECT coalesce(sum(s.weight) FILTER (WHERE true), 0), coalesce(sum(s.tally), 0) FROM v1__state s, LATERAL (SELECT (CAST(s.image AS v1__input)).*) r; PERFORM set_config('sample.maintaining', 'off', true);
RETURN NULL; END$$;
CREATE TRIGGER v1__capture AFTER INSERT OR UPDATE OR DELETE OR TRUNCATE ON t1 EXECUTE FUNCTION v1__capture();
CREATE FUNCTION v1__guard() RETURNS trigger LANGUAGE plpgsql AS $$#variable_conflict use_column
BEGIN IF current_setting('sample.maintaining', true) IS DISTINCT FROM 'on' THEN RAISE 'sample: a maintained view cannot be written'; END IF; RETURN NULL; END$$;
CREATE TRIGGER guard BEFORE INSERT OR UPDATE OR DELETE OR TRUNCATE ON v1 EXECUTE FUNCTION v1__guard();

INSERT INTO t1 VALUES (NULL);
SELECT v1__refresh();

CREATE TEMP TABLE expected_rows AS SELECT count(a) AS c1 FROM t1;
CREATE TEMP TABLE actual_rows AS SELECT c1 FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
