-- What catalogue.py asks. Each query runs from its heading to the next empty line. OIDs from 16384 on are the user's.

-- edges: an object needs what it depends on; and its own parts, such as a table's triggers, children and casts
SELECT objid, refobjid FROM pg_depend WHERE refobjid >= 16384
UNION SELECT refobjid, objid FROM pg_depend
WHERE refobjid >= 16384 AND (deptype IN ('a', 'i', 'P', 'S') OR classid = 'pg_cast'::regclass)
UNION SELECT opcintype, oid FROM pg_opclass WHERE opcintype >= 16384
UNION SELECT inhparent, inhrelid FROM pg_inherits

-- names: of all that a function's body could use
SELECT oid, relname, 'relation' FROM pg_class WHERE oid >= 16384 AND relkind IN ('r', 'p', 'v', 'm', 'S', 'c')
UNION ALL SELECT oid, typname, 'other' FROM pg_type WHERE oid >= 16384 AND typrelid = 0
UNION ALL SELECT oid, proname, 'other' FROM pg_proc WHERE oid >= 16384
UNION ALL SELECT oid, collname, 'other' FROM pg_collation WHERE oid >= 16384
UNION ALL SELECT oid, cfgname, 'other' FROM pg_ts_config WHERE oid >= 16384

-- bodies: of the user's functions, whose needs the catalogue does not know
SELECT oid, pg_get_functiondef(oid) FROM pg_proc
WHERE oid >= 16384 AND prokind IN ('f', 'p') AND oid NOT IN (SELECT objid FROM pg_depend WHERE deptype IN ('e', 'i'))

-- relations: each with its topmost table, if it is a partition
SELECT c.oid, nspname, relname, relkind, coalesce(pg_partition_root(c.oid)::oid, c.oid)
FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace WHERE c.oid >= 16384

-- view: one view's query, and what that uses
SELECT nspname, relname, relkind = 'm', btrim(pg_get_viewdef(c.oid), ' ;'),
    ARRAY(SELECT DISTINCT refobjid FROM pg_depend JOIN pg_rewrite r ON r.oid = objid
        WHERE ev_class = c.oid AND rulename = '_RETURN' AND refobjid >= 16384 AND refobjid <> c.oid ORDER BY 1)
FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace WHERE c.oid = {oid} AND relkind IN ('v', 'm')

-- hooks: the triggers and rules of each table, with the function that each calls
SELECT coalesce(pg_partition_root(tgrelid)::oid, tgrelid), pg_get_triggerdef(oid), tgfoid FROM pg_trigger
WHERE NOT tgisinternal
UNION ALL SELECT ev_class, pg_get_ruledef(oid), 0 FROM pg_rewrite WHERE oid >= 16384 AND rulename <> '_RETURN'

-- surroundings: what a table can do without
SELECT oid FROM pg_trigger UNION ALL SELECT oid FROM pg_policy UNION ALL SELECT oid FROM pg_constraint WHERE contype = 'f'

-- columns: of one table, each with the labels of its enum and the constraints of its domain
SELECT attname, format_type(atttypid, atttypmod), NOT attnotnull AND NOT typnotnull,
    atthasdef OR attidentity <> '' OR typdefault IS NOT NULL, attidentity = 'a',
    CASE WHEN attgenerated <> '' THEN pg_get_expr(adbin, adrelid) END,
    ARRAY(SELECT enumlabel::text FROM pg_enum WHERE enumtypid IN (atttypid, typbasetype) ORDER BY enumsortorder),
    ARRAY(SELECT pg_get_constraintdef(oid) FROM pg_constraint WHERE contypid IN (atttypid, typbasetype) AND contypid > 0)
FROM pg_attribute JOIN pg_type t ON t.oid = atttypid LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
WHERE attrelid = {oid} AND attnum > 0 AND NOT attisdropped ORDER BY attnum

-- constraints: by topmost table. A partial unique index is of kind x, and the bounds of partitions are a CHECK
SELECT coalesce(pg_partition_root(conrelid), conrelid)::oid, c.oid, contype::text,
    ARRAY(SELECT attname::text FROM unnest(conkey) WITH ORDINALITY AS k(number, place)
        JOIN pg_attribute ON (attrelid, attnum) = (conrelid, number) ORDER BY place),
    pg_get_expr(conbin, conrelid), coalesce(pg_partition_root(confrelid), confrelid)::oid,
    ARRAY(SELECT attname::text FROM unnest(confkey) WITH ORDINALITY AS k(number, place)
        JOIN pg_attribute ON (attrelid, attnum) = (confrelid, number) ORDER BY place),
    confdeltype IN ('c', 'n')
FROM (SELECT * FROM pg_constraint ORDER BY oid) AS c
WHERE conrelid >= 16384 AND contype IN ('p', 'u', 'c', 'f', 'x') AND conparentid = 0
UNION ALL
SELECT coalesce(pg_partition_root(indrelid), indrelid)::oid, indexrelid, CASE WHEN indpred IS NULL THEN 'u' ELSE 'x' END,
    ARRAY(SELECT DISTINCT attname::text FROM pg_depend JOIN pg_attribute ON (attrelid, attnum) = (refobjid, refobjsubid)
        WHERE objid = indexrelid), NULL, NULL, NULL, NULL
FROM pg_index
WHERE indrelid >= 16384 AND indisunique AND indexrelid NOT IN (SELECT conindid FROM pg_constraint WHERE contype <> 'f')
UNION ALL
SELECT c.oid, 0, 'c',
    ARRAY(SELECT DISTINCT attname::text FROM pg_partition_tree(c.oid) JOIN pg_depend ON objid = relid AND deptype = 'i'
        JOIN pg_attribute ON (attrelid, attnum) = (objid, objsubid)),
    (SELECT string_agg('(' || coalesce(pg_get_partition_constraintdef(relid), 'true') || ')', ' OR ')
        FROM pg_partition_tree(c.oid) WHERE isleaf AND level > 0), NULL, NULL, NULL
FROM pg_class c WHERE relkind = 'p' AND NOT relispartition
