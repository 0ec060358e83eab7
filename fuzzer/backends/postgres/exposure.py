"""What a role could plant or change for a more privileged one to run, as far as the catalogue shows."""

from fuzzer.backends.postgres.connection import PgConnection

# Objects from 16384 on are not PostgreSQL's own. The catalogue does not say what a function reads or calls, so any of
# the engine's objects counts, and one of the role's own counts if a function's source names it.
_OPENINGS = r"""
WITH others AS (
    SELECT oid, prosrc, prosecdef AND (has_function_privilege(oid, 'EXECUTE')
            OR oid IN (SELECT evtfoid FROM pg_event_trigger)
            OR oid IN (SELECT tgfoid FROM pg_trigger WHERE has_any_column_privilege(tgrelid, 'INSERT, UPDATE')
                OR has_table_privilege(tgrelid, 'DELETE, TRUNCATE'))) AS is_entry,
        (SELECT ARRAY(SELECT replace(coalesce(part[1], lower(part[2])), '""', '"')
                FROM regexp_matches(substr(setting, 13), '"((?:[^"]|"")*)"|([^", ]+)', 'g') AS part)
            FROM unnest(proconfig) AS setting WHERE setting ^@ 'search_path=') AS path
    FROM pg_proc WHERE oid >= 16384 AND NOT pg_has_role(proowner, 'USAGE')
), privileged AS (  -- an entry runs as its owner, and may call any of the others
    SELECT * FROM others WHERE EXISTS (SELECT FROM others WHERE is_entry)
), named AS (
    SELECT lower(word) AS word FROM privileged, regexp_split_to_table(prosrc, '\W+') AS word
)
SELECT format('%s runs as its owner, with the search_path of its caller', oid::regproc)
    FROM privileged WHERE is_entry AND path IS NULL
UNION ALL SELECT format('%s searches %s, where a case can create objects', p.oid::regproc, name)
    FROM privileged p, unnest(path) AS name LEFT JOIN pg_namespace n ON nspname = name
    WHERE coalesce(has_schema_privilege(n.oid, 'CREATE'), name !~ '^(pg_|$)')
UNION ALL SELECT format('%s does not search pg_temp last', oid::regproc)
    FROM privileged WHERE coalesce(array_position(path, 'pg_temp'), -1) <> cardinality(path)
UNION ALL SELECT format('a case can change %s, which a privileged function may use', oid::regclass)
    FROM pg_class WHERE oid >= 16384 AND relkind IN ('r', 'p', 'v', 'm', 'f') AND EXISTS (TABLE privileged)
    AND CASE WHEN pg_has_role(relowner, 'USAGE') THEN lower(relname) IN (TABLE named)
        ELSE has_any_column_privilege(oid, 'INSERT, UPDATE') OR has_table_privilege(oid, 'DELETE, TRUNCATE, TRIGGER')
    END
UNION ALL SELECT format('a case can create objects in %s, which a privileged function may use', nspname)
    FROM pg_namespace WHERE has_schema_privilege(oid, 'CREATE') AND nspname !~ '^pg_temp' AND (nspname IN (TABLE named)
        OR NOT pg_has_role(nspowner, 'USAGE') AND nspname <> 'public' AND EXISTS (TABLE privileged))
UNION ALL SELECT format('a case has the rights of %s', rolname)
    FROM pg_roles WHERE pg_has_role(oid, 'MEMBER') AND (rolsuper OR rolcreaterole OR rolname ~ '^pg_.*_server_')"""
_SETTINGS = """
UNION ALL SELECT format('a case can set %s', parname) FROM pg_parameter_acl LEFT JOIN pg_settings ON name = parname
    WHERE coalesce(vartype, 'string') = 'string' AND has_parameter_privilege(parname, 'SET')
    AND parname ~ 'schema|path|file(name)?$|director|librar|command|endpoint|host|url'"""


def openings(connection: PgConnection) -> list[str]:
    """A description of each way in which the connected role could gain privileges."""
    grants_settings = connection.value("SELECT to_regclass('pg_parameter_acl') IS NOT NULL")  # from PostgreSQL 15
    return [opening for (opening,) in connection.rows(_OPENINGS + _SETTINGS * grants_settings)]
