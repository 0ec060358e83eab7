-- What catalogue.py asks. Each query runs from its heading to the next empty line.

-- own: the objects that the schema's file made, rather than PostgreSQL or an extension
CREATE TEMP VIEW own AS
SELECT o.oid FROM (
    SELECT oid, relnamespace FROM pg_class UNION ALL SELECT oid, typnamespace FROM pg_type
    UNION ALL SELECT oid, pronamespace FROM pg_proc) AS o(oid, namespace)
JOIN pg_namespace n ON n.oid = o.namespace
WHERE n.nspname !~ '^(pg_|information_schema$)' AND o.oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e');
CREATE TEMP VIEW column_list AS
SELECT attrelid AS oid, string_agg(
    format('%I %s', attname, format_type(atttypid, atttypmod))
    || CASE WHEN attcollation <> typcollation THEN ' COLLATE ' || attcollation::regcollation ELSE '' END
    || CASE WHEN attgenerated = '' THEN '' ELSE format(' GENERATED ALWAYS AS (%s) %s',
        pg_get_expr(adbin, adrelid), CASE attgenerated WHEN 's' THEN 'STORED' ELSE 'VIRTUAL' END) END
    || CASE WHEN attnotnull THEN ' NOT NULL' ELSE '' END, ', ' ORDER BY attnum) AS sql
FROM pg_attribute JOIN pg_type t ON t.oid = atttypid LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
WHERE attnum > 0 AND NOT attisdropped AND attrelid IN (TABLE own) GROUP BY attrelid;
CREATE TEMP VIEW constraint_list AS
SELECT conrelid AS oid, string_agg(regexp_replace(pg_get_constraintdef(oid, true), ' NOT VALID$', ''), ', '
    ORDER BY contype DESC, oid) AS sql
FROM pg_constraint WHERE contype IN ('p', 'u', 'c', 'x') AND conislocal AND conparentid = 0 GROUP BY conrelid

-- objects: each one's OID, name and definition, and a view's query. Views come last, since they can be replaced
SELECT oid, name, sql, query FROM (
    SELECT t.oid, typname, CASE typtype
        WHEN 'e' THEN format('CREATE TYPE %I AS ENUM (%s)', typname, (
            SELECT string_agg(quote_literal(enumlabel), ', ' ORDER BY enumsortorder) FROM pg_enum WHERE enumtypid = t.oid))
        WHEN 'd' THEN format('CREATE DOMAIN %I AS %s%s', typname, format_type(typbasetype, typtypmod), (
            SELECT string_agg(' ' || regexp_replace(pg_get_constraintdef(oid, true), ' NOT VALID$', ''), '')
            FROM pg_constraint WHERE contypid = t.oid))
        WHEN 'r' THEN format('CREATE TYPE %I AS RANGE (subtype = %s)', typname, (
            SELECT rngsubtype::regtype FROM pg_range WHERE rngtypid = t.oid))
        ELSE format('CREATE TYPE %I AS (%s)', typname, (SELECT sql FROM column_list WHERE oid = typrelid)) END, NULL
    FROM pg_type t
    WHERE t.oid IN (TABLE own) AND (typtype IN ('e', 'd', 'r') OR typrelid IN (SELECT oid FROM pg_class WHERE relkind = 'c'))
    UNION ALL
    SELECT p.oid, proname, CASE prokind WHEN 'f' THEN rtrim(pg_get_functiondef(p.oid), E'\n')
        ELSE format('CREATE AGGREGATE %I(%s) (%s)', proname, coalesce(nullif(pg_get_function_arguments(p.oid), ''), '*'),
            concat_ws(', ', 'sfunc = ' || aggtransfn::text, 'stype = ' || aggtranstype::regtype,
                'finalfunc = ' || nullif(aggfinalfn::text, '-'), CASE WHEN aggfinalextra THEN 'finalfunc_extra' END,
                'initcond = ' || quote_literal(agginitval))) END, NULL
    FROM pg_proc p LEFT JOIN pg_aggregate ON aggfnoid = p.oid
    WHERE p.oid IN (TABLE own) AND prokind IN ('f', 'a')
        AND p.oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'i')
    UNION ALL
    SELECT c.oid, relname, concat(
        'CREATE ', CASE relpersistence WHEN 'u' THEN 'UNLOGGED ' END, 'TABLE ', quote_ident(relname),
        CASE WHEN relispartition
            THEN concat(' PARTITION OF ', parents, ' (' || k.sql || ')', ' ', pg_get_expr(relpartbound, c.oid))
            ELSE concat(' (', concat_ws(', ', l.sql, k.sql), ')', ' INHERITS (' || parents || ')') END,
        ' PARTITION BY ' || pg_get_partkeydef(c.oid)), NULL
    FROM pg_class c LEFT JOIN column_list l USING (oid) LEFT JOIN constraint_list k USING (oid),
        LATERAL (SELECT string_agg(inhparent::regclass::text, ', ') FROM pg_inherits WHERE inhrelid = c.oid) AS i(parents)
    WHERE c.oid IN (TABLE own) AND relkind IN ('r', 'p')
    UNION ALL
    SELECT oid, relname, format('CREATE VIEW %I AS %s', relname, query), query
    FROM pg_class, btrim(pg_get_viewdef(oid, true), ' ;') AS query
    WHERE oid IN (TABLE own) AND relkind IN ('v', 'm')) AS objects(oid, name, sql, query)
ORDER BY query IS NOT NULL, oid

-- tables: those that are no partition, each with the condition under which some partition takes a row
SELECT c.oid, relname, c.oid::regclass::text,
    (SELECT string_agg('(' || coalesce(pg_get_partition_constraintdef(relid), 'true') || ')', ' OR ')
        FROM pg_partition_tree(c.oid) WHERE isleaf AND level > 0),
    ARRAY(SELECT DISTINCT attname::text FROM pg_partition_tree(c.oid) JOIN pg_partitioned_table ON partrelid = relid
        JOIN pg_attribute ON attrelid = relid AND attnum = ANY (partattrs))
FROM pg_class c WHERE c.oid IN (TABLE own) AND relkind IN ('r', 'p') AND NOT relispartition

-- columns: of one table, each with the labels of its enum
SELECT attname, format_type(atttypid, atttypmod), NOT attnotnull AND NOT typnotnull, attgenerated <> '',
    ARRAY(SELECT enumlabel::text FROM pg_enum WHERE enumtypid IN (atttypid, typbasetype) ORDER BY enumsortorder)
FROM pg_attribute JOIN pg_type t ON t.oid = atttypid
WHERE attrelid = {oid} AND attnum > 0 AND NOT attisdropped ORDER BY attnum

-- partitions: each with its topmost table, parents first
SELECT oid, pg_partition_root(oid)::oid FROM pg_class
WHERE oid IN (TABLE own) AND relkind IN ('r', 'p') AND relispartition
ORDER BY (SELECT count(*) FROM pg_partition_ancestors(oid)), oid

-- constraints: by topmost table, with a statement for those that CREATE TABLE does not hold
SELECT coalesce(pg_partition_root(conrelid), conrelid)::oid, contype::text,
    CASE contype WHEN 'f' THEN format('ALTER TABLE %s ADD %s', conrelid::regclass, pg_get_constraintdef(c.oid, true)) END,
    ARRAY(SELECT attname::text FROM unnest(conkey) WITH ORDINALITY AS k(number, place)
        JOIN pg_attribute ON (attrelid, attnum) = (conrelid, number) ORDER BY place),
    pg_get_expr(conbin, conrelid), (SELECT relname FROM pg_class WHERE oid = confrelid),
    ARRAY(SELECT attname::text FROM unnest(confkey) WITH ORDINALITY AS k(number, place)
        JOIN pg_attribute ON (attrelid, attnum) = (confrelid, number) ORDER BY place),
    confdeltype IN ('c', 'n')
FROM (SELECT * FROM pg_constraint ORDER BY oid) AS c
WHERE conrelid IN (TABLE own) AND contype IN ('p', 'u', 'c', 'f') AND conparentid = 0
UNION ALL
SELECT coalesce(pg_partition_root(indrelid), indrelid)::oid, 'u',
    replace(pg_get_indexdef(indexrelid), ' ON ONLY ', ' ON '),
    ARRAY(SELECT attname::text FROM pg_attribute
        WHERE attrelid = indrelid AND attnum = ANY (indkey) AND indpred IS NULL AND indexprs IS NULL), NULL, NULL, NULL, NULL
FROM pg_index
WHERE indrelid IN (TABLE own) AND indisunique AND indexrelid NOT IN (SELECT inhrelid FROM pg_inherits)
    AND indexrelid NOT IN (SELECT conindid FROM pg_constraint WHERE contype IN ('p', 'u'))

-- schemas:
SELECT nspname FROM pg_namespace WHERE nspname !~ '^(pg_|information_schema$)'

-- extensions:
SELECT extname FROM pg_extension WHERE extname <> 'plpgsql' ORDER BY oid
